#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace likeness::test {

/// A file or folder under tests/data.
std::filesystem::path dataPath(std::string_view relative);

/// A real collection under the folder that LIKENESS_DATA names. Tests that need one skip without it.
std::optional<std::filesystem::path> realCollection(std::string_view name);

}  // namespace likeness::test
