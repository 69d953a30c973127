#pragma once

#include <QJsonObject>
#include <functional>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "core/base/progress.h"
#include "core/base/text.h"

namespace likeness::cli {

/// An option such as "--method" or "-k", or, without a dash, a positional argument such as "FOLDER".
struct Option {
  std::string name;
  /// What help calls its value. An option with none is a flag; one with "NAME FILE" takes two values.
  std::string value = {};
  Text help;
  /// Positional arguments are required unless they have a default.
  bool required = false;
  bool repeats = false;
  std::string defaultValue = {};
  /// The only values allowed, if not empty.
  std::vector<std::string> choices = {};

  [[nodiscard]] bool isPositional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool isRequired() const { return required || (isPositional() && defaultValue.empty()); }
};

struct Example {
  /// What follows the command's name.
  std::string arguments;
  Text purpose;
};

/// What a command found. One of the two goes to standard output, according to --json.
struct Output {
  QJsonObject json;
  /// Whole lines. Pass the user's names through `printable`, or use `tableText`, which does.
  std::string text;
};

struct Command {
  std::string name;
  /// One line, for the list of commands.
  Text summary;
  /// Paragraphs for the command's own help, which wraps them.
  Text details = {};
  /// --threads, --json and --help are added to these.
  std::vector<Option> options = {};
  std::vector<Example> examples = {};
  /// Throws UsageError for status 2, and Error for status 1. Ctrl-C arrives through the Progress.
  std::function<Output(const Arguments&, const Progress&)> run;
};

/// Adds a command to the program. Each file in commands/ holds one of these, and needs no line elsewhere.
struct Registration {
  explicit Registration(Command (*describe)());
};

/// Every command, by name.
std::vector<Command> commands();

/// The options that every command takes.
std::vector<Option> commonOptions();

}  // namespace likeness::cli
