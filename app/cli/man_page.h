#pragma once

#include <span>
#include <string>

#include "app/cli/command.h"

namespace likeness::cli {

/// The help of every command as one page for `man`, which the build takes from `likeness-cli --man-page`.
std::string manPage(std::span<const Command> commands);

}  // namespace likeness::cli
