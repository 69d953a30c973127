#include "core/curation/quad_tree.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <array>
#include <numeric>

namespace likeness {

QuadTree::QuadTree(std::span<const Eigen::Vector2f> points) : order_(points.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  cells_.reserve(2 * points.size());
  add(points, order_);
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the box or the members.
void QuadTree::add(std::span<const Eigen::Vector2f> points, std::span<std::uint32_t> members) {
  if (members.empty()) return;
  Eigen::AlignedBox2f box;
  Eigen::Vector2f sum = Eigen::Vector2f::Zero();
  for (const std::uint32_t member : members) {
    box.extend(points[member]);
    sum += points[member];
  }
  const std::size_t index = cells_.size();
  const auto count = static_cast<float>(members.size());
  cells_.push_back({sum / count, box.diagonal().squaredNorm(), count, members.front()});

  const auto halves = [&](std::span<std::uint32_t> part, int axis) {
    const float middle = box.center()[axis];
    const auto below = [&](std::uint32_t member) { return points[member][axis] < middle; };
    std::size_t split = std::partition(part.begin(), part.end(), below) - part.begin();
    // Points that coincide must be parted too.
    if (axis == 0 && (split == 0 || split == part.size())) split = part.size() / 2;
    return std::array{part.first(split), part.subspan(split)};
  };
  if (members.size() > 1) {
    for (const auto half : halves(members, 0)) {
      for (const auto quarter : halves(half, 1)) add(points, quarter);
    }
  }
  cells_[index].next = cells_.size();
}

}  // namespace likeness
