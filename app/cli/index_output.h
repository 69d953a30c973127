#pragma once

#include "app/cli/command.h"
#include "core/library/library.h"

namespace likeness::cli {

/// What the commands that bring a library up to date print.
Output indexOutput(const Library& library, const Collection& collection, const UpdateReport& report);

}  // namespace likeness::cli
