#include <tbb/global_control.h>
#include <tbb/info.h>

#include <QCoreApplication>
#include <QJsonDocument>
#include <algorithm>
#include <clocale>
#include <optional>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/help.h"
#include "app/cli/interruption.h"
#include "app/cli/man_page.h"
#include "app/cli/parser.h"
#include "core/base/error.h"
#include "core/base/version.h"
#include "core/language/language.h"

namespace likeness::cli {
namespace {

using Words = std::vector<std::string>;

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2 };

bool asksForHelp(const Words& words) {
  return std::any_of(words.begin(), std::ranges::find(words, "--"),
                     [](const std::string& word) { return word == "--help" || word == "-h"; });
}

/// Takes the command's name out of `words`. The common options may stand before it.
std::optional<std::string> takeCommandName(Words& words) {
  for (std::size_t i = 0; i < words.size(); i += words[i] == "--threads" ? 2 : 1) {
    if (words[i].starts_with('-')) continue;
    std::string name = words[i];
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
    if (name != "help") return name;
    words.emplace_back("--help");
    return takeCommandName(words);
  }
  return std::nullopt;
}

void execute(const Command& command, const Words& words) {
  std::vector<Option> options = command.options;
  std::ranges::copy(commonOptions(), std::back_inserter(options));
  const Arguments arguments = parseArguments(options, words);

  std::optional<tbb::global_control> threadLimit;
  if (arguments.has("--threads")) {
    threadLimit.emplace(tbb::global_control::max_allowed_parallelism,
                        std::min(arguments.integer("--threads", 1), tbb::info::default_concurrency()));
  }
  const Output output = [&] {
    const Interruption interruption;
    return command.run(arguments, Progress(interruption.token(), progressBar()));
  }();
  print(arguments.has("--json") ? QJsonDocument(output.json).toJson().toStdString() : output.text);
}

ExitStatus run(Words words) {
  std::string helpCommand = "likeness-cli";
  try {
    const std::vector<Command> all = commands();
    if (const auto name = takeCommandName(words)) {
      const auto command = std::ranges::find(all, *name, &Command::name);
      if (command == all.end()) throw UsageError(Text::tr("There is no command \"%1\".").arg(*name));
      helpCommand += ' ' + *name;
      asksForHelp(words) ? print(commandHelp(*command)) : execute(*command, words);
    } else if (asksForHelp(words)) {
      print(programHelp(all));
    } else if (words == Words{"--version"}) {
      print(std::string("Likeness ") + version() + '\n');
    } else if (words == Words{"--man-page"}) {
      print(manPage(all));
    } else {
      std::fputs(programHelp(all).c_str(), stderr);
      return WrongUsage;
    }
    return Success;
  } catch (const UsageError& error) {
    note(Text::tr("Error: %1").arg(error.what()));
    note(Text::tr("See \"%1 --help\".").arg(helpCommand));
    return WrongUsage;
  } catch (const Cancelled&) {
    note(Text::tr("Cancelled."));
  } catch (const std::bad_alloc&) {
    note(Text::tr("Error: There is not enough memory for this."));
  } catch (const std::exception& error) {
    note(Text::tr("Error: %1").arg(error.what()));
  }
  return Failure;
}

}  // namespace
}  // namespace likeness::cli

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  const QCoreApplication application(argc, argv);
  // Qt has just adopted the user's locale, and a decimal comma would make libraries misread files.
  std::setlocale(LC_NUMERIC, "C");
  QCoreApplication::setApplicationName("likeness");
  // JSON is for programs, which must get the same answer in every country.
  likeness::installLanguage(std::ranges::count(words, "--json") > 0 ? "en" : "");

  const int status = likeness::cli::run(std::move(words));
  likeness::cli::Interruption::passOn();
  return status;
}
