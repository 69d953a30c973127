#include "app/cli/man_page.h"

#include <fmt/format.h>

#include <QStringList>

#include "app/cli/help.h"
#include "core/base/version.h"

namespace likeness::cli {
namespace {

constexpr std::string_view pageFrame = R"(.TH LIKENESS\-CLI 1 "" "Likeness {version}"
.SH NAME
likeness\-cli \- find the 3-D scans that look alike, without a display
.SH SYNOPSIS
.B likeness\-cli
.I COMMAND
.RI [ ARGUMENTS ]
.RI [ OPTIONS ]
.SH DESCRIPTION
Does the work of
.BR likeness (1)
from scripts, and never changes the mesh files.
Results go to standard output, and progress and warnings to standard error.
.SH OPTIONS
Every command takes these.
{options}.TP
.B \-\-help
Explain the command.
.SH COMMANDS
{commands}.SH EXIT STATUS
0 on success, even if some files were skipped, 1 on failure and 2 on wrong usage.
.SH SEE ALSO
.BR likeness (1),
which says where the libraries and the manual are.
)";

/// Lines that roff takes for plain text, and whose dashes and quotes can be pasted into a shell.
std::string roffText(const std::string& text) {
  QString escaped = QString::fromStdString(text);
  escaped.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace('"', "\\(dq");
  return "\\&" + escaped.split('\n', Qt::SkipEmptyParts).join("\n.PP\n\\&").toStdString() + '\n';
}

std::string roffEntry(const std::string& term, const std::string& meaning) {
  return ".TP\n.B " + roffText(term) + roffText(meaning);
}

std::string roffOptions(std::span<const Option> options) {
  std::string entries;
  for (const Option& option : options) entries += roffEntry(synopsis(option), meaningOf(option));
  return entries;
}

std::string roffSection(const Command& command) {
  std::string section = ".SS " + command.name + "\n.B " + roffText(usageOf(command));
  section += ".PP\n" + roffText(command.summary.str() + '\n' + command.details.str());
  section += roffOptions(command.options);
  if (!command.examples.empty()) section += ".PP\nExamples:\n";
  for (const Example& example : command.examples) {
    section += roffEntry("likeness-cli " + command.name + ' ' + example.arguments, example.purpose.str());
  }
  return section;
}

}  // namespace

std::string manPage(std::span<const Command> commands) {
  std::string sections;
  for (const Command& command : commands) sections += roffSection(command);
  return fmt::format(pageFrame, fmt::arg("version", version()),
                     fmt::arg("options", roffOptions(commonOptions())), fmt::arg("commands", sections));
}

}  // namespace likeness::cli
