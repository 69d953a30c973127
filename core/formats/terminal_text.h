#pragma once

#include <string>
#include <string_view>

namespace likeness {

/// `text` with control characters spelt out, so that a file's name cannot steer the terminal or fake a line.
std::string printable(std::string_view text);

/// The number of terminal cells that printable UTF-8 takes.
std::size_t displayWidth(std::string_view text);

}  // namespace likeness
