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

  /// Frees memory early. The first `count` bytes may read as zeros afterwards.
  void release(std::size_t count);

private:
  std::unique_ptr<char[]> data_;
  std::size_t size_ = 0;
};

/// Gives `use` a file's lines, many at a time, through a buffer that fits the processor's cache. Stops and
/// gives false if `use` does, or if a line is longer than the buffer. Throws as FileBytes does.
bool streamLines(const std::filesystem::path& path, const Progress& progress,
                 const std::function<bool(std::string_view)>& use);

}  // namespace likeness
