#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// A snapshot's rows by name, with "Hydria 2" before "Hydria 10". Any thread may use it.
class NameOrder {
public:
  explicit NameOrder(std::shared_ptr<const Collection> collection) : collection_(std::move(collection)) {}

  [[nodiscard]] const std::shared_ptr<const Collection>& collection() const { return collection_; }
  /// Slow the first time.
  const std::vector<std::size_t>& rows();

private:
  std::shared_ptr<const Collection> collection_;
  std::mutex mutex_;
  std::vector<std::size_t> rows_;
};

}  // namespace likeness
