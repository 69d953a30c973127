#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <vector>

namespace likeness {

/// Points of the plane in nested cells, so that far ones can be taken together or passed over.
class QuadTree {
public:
  struct Cell {
    /// The mean of its points.
    Eigen::Vector2f centre = Eigen::Vector2f::Zero();
    /// The squared diagonal of the box around them; 0 for a single point.
    float squaredSize = 0;
    float count = 0;
    /// One of its points.
    std::uint32_t point = 0;
    /// The first cell that is not inside it.
    std::uint32_t next = 0;
  };

  explicit QuadTree(std::span<const Eigen::Vector2f> points);

  /// Depth first. `enter` is given a cell, and returns whether to go on into those inside it.
  template <class Enter>
  void walk(Enter enter) const {
    for (std::uint32_t i = 0; i < cells_.size();) i = enter(cells_[i]) ? i + 1 : cells_[i].next;
  }

  /// The points' numbers, with near ones together: walks for them in this order share a processor's cache.
  [[nodiscard]] const std::vector<std::uint32_t>& order() const { return order_; }

private:
  void add(std::span<const Eigen::Vector2f> points, std::span<std::uint32_t> members);

  std::vector<Cell> cells_;
  std::vector<std::uint32_t> order_;
};

}  // namespace likeness
