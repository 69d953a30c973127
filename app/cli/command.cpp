#include "app/cli/command.h"

#include <algorithm>

namespace likeness::cli {
namespace {

std::vector<Command (*)()>& registered() {
  static std::vector<Command (*)()> list;
  return list;
}

}  // namespace

Registration::Registration(Command (*describe)()) {
  registered().push_back(describe);
}

std::vector<Command> commands() {
  std::vector<Command> all;
  for (const auto describe : registered()) all.push_back(describe());
  std::ranges::sort(all, {}, &Command::name);
  return all;
}

std::vector<Option> commonOptions() {
  return {
      {.name = "--threads", .value = "N", .help = Text::tr("Use at most N threads, instead of every core.")},
      {.name = "--json", .help = Text::tr("Print the result as JSON.")},
  };
}

}  // namespace likeness::cli
