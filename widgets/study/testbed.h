#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/evaluation/benchmark.h"
#include "core/library/collection.h"

namespace likeness {

/// Which classes count as the right answers, and by which rules.
struct Grading {
  /// Relative to the collection's folder, or absolute. Empty for the library's own labels.
  std::string labelFile;
  /// From 1, the coarsest; 0 is the finest.
  std::size_t level = 0;
  Protocol protocol = Protocol::Psb;
};

/// A collection that is ready to be scored.
struct Testbed {
  std::shared_ptr<const Collection> collection;
  Benchmark benchmark;
  /// How many classes each level of the labels has, coarsest first.
  std::vector<std::size_t> levelSizes;
  /// How many entries of the label file name no model.
  std::size_t missing = 0;
  /// How many queries have an exact copy in their class.
  std::size_t copied = 0;

  [[nodiscard]] const Labels& labels() const { return benchmark.labels; }
  /// None for a label that is no class, such as the empty one.
  [[nodiscard]] std::optional<std::size_t> classLabelled(const std::string& label) const;
  [[nodiscard]] bool scoresAs(const Testbed& other) const;
};

/// Reads the label file, if there is one. Throws Error.
Testbed loadTestbed(const std::shared_ptr<const Collection>& collection, const Grading& grading);

}  // namespace likeness
