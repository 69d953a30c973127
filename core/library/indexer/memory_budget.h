#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>

#include "core/base/progress.h"

namespace likeness {

/// Limits how many large meshes are in memory together.
class MemoryBudget {
public:
  /// Gives its bytes back when the last copy is destroyed.
  using Claim = std::shared_ptr<void>;

  explicit MemoryBudget(std::uint64_t bytes) : limit_(bytes) {}

  /// The one that all libraries share: a third of the memory that the process may use.
  static MemoryBudget& ofProcess();

  /// Waits its turn until the bytes are free. A claim larger than the whole budget is granted on its own.
  [[nodiscard]] Claim claim(std::uint64_t bytes, const Progress& progress);

private:
  std::uint64_t limit_;
  std::uint64_t used_ = 0;
  std::deque<const void*> waiting_;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace likeness
