#include "app/cli/parser.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "app/cli/command.h"
#include "core/base/error.h"

namespace likeness::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (!option.isPositional() && option.value.empty()) {
    app.add_flag(option.name)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(option.name)->type_name(option.value);
  declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (!option.isPositional()) {
    declared->type_size(1 + static_cast<int>(std::ranges::count(option.value, ' ')));
  } else if (option.repeats) {
    declared->expected(1, -1)->allow_extra_args();
  }
}

// CLI11 could check these too, but its messages cannot be translated.
void check(const Option& option, const CLI::Option& parsed) {
  const std::vector<std::string>& values = parsed.results();
  if (option.isRequired() && values.empty()) throw UsageError(Text::tr("%1 is missing.").arg(option.name));
  if (!option.repeats && !option.value.empty() && std::ssize(values) > parsed.get_type_size()) {
    throw UsageError(Text::tr("%1 may be given only once.").arg(option.name));
  }
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    const std::string choices = fmt::format("{}", fmt::join(option.choices, ", "));
    throw UsageError(Text::tr("%1 must be one of %2, not \"%3\".").arg(option.name).arg(choices).arg(value));
  }
}

}  // namespace

Arguments parseArguments(const std::vector<Option>& options, std::span<const std::string> words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : options) declare(app, option);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + '.');
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    throw UsageError((extra.starts_with('-') ? Text::tr("There is no option %1.")
                                             : Text::tr("\"%1\" is one argument too many."))
                         .arg(extra));
  }

  std::map<std::string, Arguments::Entry> entries;
  for (const Option& option : options) {
    const CLI::Option& parsed = *app.get_option(option.name);
    check(option, parsed);
    Arguments::Entry& entry = entries[option.name] = {parsed.count() > 0, parsed.results()};
    if (!entry.given && !option.defaultValue.empty()) entry.values = {option.defaultValue};
  }
  return Arguments(std::move(entries));
}

}  // namespace likeness::cli
