#pragma once

#include <span>
#include <string>

#include "app/cli/command.h"

namespace likeness::cli {

/// What `likeness-cli --help` prints.
std::string programHelp(std::span<const Command> commands);

/// What `likeness-cli COMMAND --help` prints.
std::string commandHelp(const Command& command);

}  // namespace likeness::cli
