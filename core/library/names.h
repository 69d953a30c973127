#pragma once

#include <string>
#include <string_view>

namespace likeness {

/// Text as it is compared: in lower case, without accents, and with single spaces between its words.
std::string folded(std::string_view text);

// For paths relative to a collection's folder, where std::filesystem::path would cost more than the work.

std::string_view fileNameOf(std::string_view path);
/// Empty for a file at the top.
std::string_view folderOf(std::string_view path);
std::string_view withoutExtension(std::string_view path);

}  // namespace likeness
