#pragma once

#include <span>
#include <string>

#include "app/cli/command.h"

namespace likeness::cli {

/// An option as it is typed, such as "--method M".
std::string synopsis(const Option& option);

/// Its help, with its choices and default.
std::string meaningOf(const Option& option);

/// A command's line, with its positional arguments and required options.
std::string usageOf(const Command& command);

/// What `likeness-cli --help` prints.
std::string programHelp(std::span<const Command> commands);

/// What `likeness-cli COMMAND --help` prints.
std::string commandHelp(const Command& command);

}  // namespace likeness::cli
