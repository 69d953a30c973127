#include "app/cli/help.h"

#include <fmt/format.h>

#include <QStringList>

#include "core/formats/terminal_text.h"

namespace likeness::cli {
namespace {

constexpr std::size_t lineWidth = 100;
constexpr std::size_t optionColumn = 26;
constexpr std::size_t commandColumn = 14;

/// Wraps `text`, which starts in column `indent` and stays there.
std::string wrapped(const std::string& text, std::size_t indent = 0) {
  std::string result;
  for (const QString& paragraph : QString::fromStdString(text).split('\n')) {
    std::size_t column = indent;
    for (const QString& part : paragraph.split(' ', Qt::SkipEmptyParts)) {
      const std::string word = part.toStdString();
      if (column > indent && column + 1 + displayWidth(word) > lineWidth) {
        result += '\n' + std::string(indent, ' ');
        column = indent;
      }
      const std::string piece = column > indent ? ' ' + word : word;
      result += piece;
      column += displayWidth(piece);
    }
    result += '\n';
  }
  return result;
}

std::string heading(const Text& title) {
  return '\n' + title.str() + '\n';
}

std::string entry(const std::string& term, const std::string& meaning, std::size_t column) {
  const std::string start = "  " + term;
  const bool fits = start.size() + 2 <= column;
  const std::string gap = fits ? std::string(column - start.size(), ' ') : '\n' + std::string(column, ' ');
  return start + gap + wrapped(meaning, column);
}

std::string optionEntry(const Option& option) {
  return entry(synopsis(option), meaningOf(option), optionColumn);
}

}  // namespace

std::string synopsis(const Option& option) {
  if (option.isPositional()) return option.repeats ? option.name + "..." : option.name;
  return option.value.empty() ? option.name : option.name + ' ' + option.value;
}

std::string meaningOf(const Option& option) {
  std::string meaning = option.help.str();
  const auto add = [&](const Text& sentence) { meaning += ' ' + sentence.str(); };
  if (!option.choices.empty())
    add(Text::tr("One of: %1.").arg(fmt::to_string(fmt::join(option.choices, ", "))));
  if (!option.defaultValue.empty()) add(Text::tr("Default: %1.").arg(option.defaultValue));
  if (option.repeats && !option.isPositional()) add(Text::tr("May be repeated."));
  return meaning;
}

std::string usageOf(const Command& command) {
  std::string usage = "likeness-cli " + command.name;
  for (const Option& option : command.options) {
    if (option.isRequired()) {
      usage += ' ' + synopsis(option);
    } else if (option.isPositional()) {
      usage += " [" + synopsis(option) + ']';
    }
  }
  return usage;
}

std::string programHelp(std::span<const Command> commands) {
  std::string help = wrapped(
      Text::tr("Likeness finds 3-D models that look alike, and compares the ways of finding them.").str());
  help += heading(Text::tr("Usage: %1").arg("likeness-cli COMMAND [ARGUMENTS] [--threads N] [--json]"));
  help += heading(Text::tr("Commands:"));
  for (const Command& command : commands) help += entry(command.name, command.summary.str(), commandColumn);
  help += heading(Text::tr("Examples:"));
  help += "  likeness-cli search scans hydria.obj\n  likeness-cli evaluate scans --method dsr:l1\n\n";
  return help + wrapped(Text::tr("\"likeness-cli COMMAND --help\" explains a command, and --version prints "
                                 "the version. The exit status is 0 on success, 1 on failure and 2 on wrong "
                                 "usage.")
                            .str());
}

std::string commandHelp(const Command& command) {
  std::string positionals;
  std::string options;
  for (const Option& option : command.options)
    (option.isPositional() ? positionals : options) += optionEntry(option);
  for (const Option& option : commonOptions()) options += optionEntry(option);

  std::string help =
      wrapped(command.summary.str()) + heading(Text::tr("Usage: %1 [OPTIONS]").arg(usageOf(command)));
  if (const std::string details = command.details.str(); !details.empty()) help += '\n' + wrapped(details);
  if (!positionals.empty()) help += heading(Text::tr("Arguments:")) + positionals;
  help += heading(Text::tr("Options:")) + options;
  if (!command.examples.empty()) help += heading(Text::tr("Examples:"));
  for (const Example& example : command.examples) {
    help += fmt::format("  likeness-cli {} {}\n      {}", command.name, example.arguments,
                        wrapped(example.purpose.str(), 6));
  }
  return help;
}

}  // namespace likeness::cli
