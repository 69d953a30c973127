#include "core/geometry/points.h"

#include <algorithm>

namespace likeness {

Eigen::ArrayXf lengths(const Points& points) {
  return (points.col(0).square() + points.col(1).square() + points.col(2).square()).sqrt();
}

PointBlock::PointBlock(const Points& points, std::span<const float> allWeights, Eigen::Index first)
    : count(static_cast<int>(std::min<Eigen::Index>(capacity, points.rows() - first))) {
  const auto take = [&](const float* source, float* column) {
    std::fill_n(std::copy_n(source + first, count, column), (capacity - count) % widestVector, 0.0F);
  };
  for (int axis = 0; axis < 3; ++axis) take(points.col(axis).data(), coordinates[axis]);
  take(allWeights.data(), weights);
}

}  // namespace likeness
