#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <set>

#include "core/retrieval/ranker.h"

namespace likeness {

class Collection;

/// The last few methods that were prepared, so that only a method's first search is slow. Safe from any
/// thread.
class Rankers {
public:
  /// Slow unless the method is prepared for these shapes already. If another thread is at it, this waits.
  std::shared_ptr<const Ranker> get(const Method& method, const Collection& collection,
                                    const Progress& progress);

private:
  struct Entry {
    std::string key;
    std::uint64_t fingerprint = 0;
    std::shared_ptr<const Ranker> ranker;
  };

  std::mutex mutex_;
  std::deque<Entry> entries_;
  std::set<std::string> preparing_;
  std::condition_variable finished_;
};

}  // namespace likeness
