#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

#include "core/base/progress.h"

namespace likeness {

/// A whole file in memory, read once for both hashing and parsing. It is copied, not mapped, because a mapped
/// file that shrinks kills the process.
class FileBytes {
public:
  /// Throws an Error if the file is unreadable, no ordinary file, over the size limit, or changes meanwhile.
  explicit FileBytes(const std::filesystem::path& path, const Progress& progress = {});

  [[nodiscard]] std::string_view view() const { return {data_.get(), size_}; }

private:
  std::unique_ptr<char[]> data_;
  std::size_t size_ = 0;
};

}  // namespace likeness
