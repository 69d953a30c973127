#pragma once

#include <filesystem>
#include <span>

// Checks of the names that results are written under. Each throws UsageError.
namespace likeness::cli {

/// If `output` is one of `inputs`.
void refuseToReplace(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

/// If the name promises text, where distances will be written as a binary array.
void refuseTextName(const std::filesystem::path& output);

}  // namespace likeness::cli
