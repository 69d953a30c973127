#pragma once

#include <span>
#include <vector>

#include "core/base/blob.h"
#include "core/retrieval/term.h"

namespace likeness {

/// Each model's nearest others under some term: all that re-ranking and calibration need to know of the
/// distances within a collection.
class NeighbourLists {
public:
  static constexpr std::size_t longest = 64;

  static constexpr std::size_t sampleSize = 128;

  /// Compares every pair, unless the term is indexed. Memory grows only linearly once a collection is large.
  static Blob compute(const Term& term, const Progress& progress);
  /// The lists of only `sampleSize` models of a large collection, which is enough to calibrate on.
  static Blob sample(const Term& term, const Progress& progress);
  NeighbourLists(const Blob& computed, std::size_t size);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Nearest first, with `zero()` subtracted.
  [[nodiscard]] std::span<const Neighbour> of(std::size_t row) const;

  /// The distance between identical models, which is negative for z-scores.
  [[nodiscard]] float zero() const { return zero_; }

  /// Models this near are copies of one shape.
  [[nodiscard]] float copyDistance() const { return copyDistance_; }

private:
  std::size_t size_;
  /// For each model, itself and then its neighbours.
  std::vector<Neighbour> entries_;
  float zero_ = 0;
  float copyDistance_ = 0;
};

}  // namespace likeness
