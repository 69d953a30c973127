#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// One of `count` disjoint parts of a folder, numbered from 1.
struct Shard {
  int number = 1;
  int count = 1;

  bool operator==(const Shard&) const = default;
};

/// Reads "I/N". Schedulers count from 0 or from 1, so 0/N is another name for N/N. Throws UsageError.
Shard parseShard(std::string_view text);
std::string shardName(const Shard& shard);

struct UpdateOptions {
  /// Extracted while each mesh is at hand; usually `extractorsOf(method)`.
  std::vector<Extractor> extractors = {};
  /// Also works out each model's summary and up direction, which a plain search does not need.
  bool details = true;
  /// Reads the skipped files again, even those that have not changed.
  bool retrySkipped = false;
  /// Makes this a partial library, for `Library::merge`.
  std::optional<Shard> shard = {};
  /// Given a new snapshot a few times a second while models arrive, from any thread but one at a time.
  std::function<void(std::shared_ptr<const Collection>)> onArrival = {};
};

struct UpdateReport {
  std::size_t added = 0;
  std::size_t changed = 0;
  std::size_t moved = 0;
  std::size_t vanished = 0;
  /// Sentences for the user, such as where the classes were taken from.
  std::vector<std::string> notices;
};

}  // namespace likeness
