#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"

namespace likeness {

/// A table or list that people edit, as UTF-8. The file is UTF-8, or what its byte-order mark says, and at
/// most 1 GiB. Throws Error.
std::string readTextFile(const std::filesystem::path& path);

/// The lines of such a file, trimmed, without those that are blank.
std::vector<std::string> readLines(const std::filesystem::path& path);

/// What is left of typed text without its case, its extra spaces, and the width and accent forms of its
/// letters.
std::string foldedText(std::string_view text);

/// An error that names the place in a file.
Error errorAt(const std::filesystem::path& path, std::size_t line, const Text& cause);

}  // namespace likeness
