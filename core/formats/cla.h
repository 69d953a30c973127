#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace likeness {

struct ClaEntry {
  /// As written: usually a number, which stands for the file "m12.*" or "12.*".
  std::string id;
  /// Its class below its ancestors, joined by `labelSeparator`.
  std::string label;
  std::size_t line = 0;
};

/// The models of a Princeton Shape Benchmark classification, in the file's order, which is also that of a
/// ".matrix". Throws Error, naming the line.
std::vector<ClaEntry> readCla(const std::filesystem::path& path);

}  // namespace likeness
