#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace likeness {

/// A table or list that people edit, as UTF-8. The file is UTF-8, or what its byte-order mark says, and at
/// most 2 GB. Throws Error.
std::string readTextFile(const std::filesystem::path& path);

/// Replaces the file whole or not at all. Throws Error.
void writeTextFile(const std::filesystem::path& path, std::string_view text);

}  // namespace likeness
