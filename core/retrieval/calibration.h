#pragma once

#include <optional>

#include "core/retrieval/neighbours.h"

namespace likeness {

/// Turns distances into terms that people can read, by what is usual in one collection.
class Calibration {
public:
  /// `alikeDistance` is the term's own, which steadies the scale in a small or very uniform collection.
  Calibration(const NeighbourLists& lists, std::optional<float> alikeDistance);

  explicit Calibration(float closeDistance) : closeDistance_(closeDistance) {}

  /// Nearly every model of the collection has a neighbour that is close.
  [[nodiscard]] bool isClose(float distance) const { return distance <= closeDistance_; }

  /// 1 for the same shape, one half at the edge of what is close, and toward 0 beyond.
  [[nodiscard]] float similarity(float distance) const;

private:
  float closeDistance_ = 0;
};

}  // namespace likeness
