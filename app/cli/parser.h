#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/cli/arguments.h"

namespace likeness::cli {

struct Option;

/// Matches the words after a command's name to its options. Throws UsageError.
Arguments parseArguments(const std::vector<Option>& options, std::span<const std::string> words);

}  // namespace likeness::cli
