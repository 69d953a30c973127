#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/error.h"

namespace likeness {

/// A table or list that people edit, as UTF-8. The file is UTF-8, or what its byte-order mark says, and at
/// most 1 GiB. Throws Error.
std::string readTextFile(const std::filesystem::path& path);

/// The lines of such a file, trimmed, without those that are blank.
std::vector<std::string> readLines(const std::filesystem::path& path);

/// An error that names the place in a file.
Error errorAt(const std::filesystem::path& path, std::size_t line, const Text& cause);

}  // namespace likeness
