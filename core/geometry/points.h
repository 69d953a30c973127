#pragma once

#include <Eigen/Core>
#include <span>

namespace likeness {

/// One point a row, stored by columns so that arithmetic on them is vectorised.
using Points = Eigen::ArrayX3f;

Eigen::ArrayXf lengths(const Points& points);

/// Some weighted points, laid out for a vector kernel. Weightless ones fill up the last vector.
struct alignas(64) PointBlock {
  static constexpr int capacity = 512;
  static constexpr int widestVector = 16;

  /// Takes as many as fit, from row `first` on.
  PointBlock(const Points& points, std::span<const float> allWeights, Eigen::Index first);

  float coordinates[3][capacity];
  float weights[capacity];
  int count;
};

/// A running sum for each lane of a vector.
struct alignas(64) LaneSums {
  [[nodiscard]] float total() const {
    return Eigen::Array<float, PointBlock::widestVector, 1>::Map(lanes).sum();
  }

  float lanes[PointBlock::widestVector] = {};
};

}  // namespace likeness
