#pragma once

#include <Eigen/Core>
#include <span>

#include "core/base/matrix.h"

namespace likeness {

/// Shapes are worked on this many at a time, one in each lane of a vector.
inline constexpr int panelWidth = 16;

/// The items that make up panel number `index`. The last may have fewer than the rest.
template <class Items>
auto panelOf(const Items& items, std::size_t index) {
  const auto rest = std::span(items).subspan(index * panelWidth);
  return rest.first(std::min<std::size_t>(panelWidth, rest.size()));
}

inline std::size_t panelsFor(std::size_t items) {
  return (items + panelWidth - 1) / panelWidth;
}

/// One value for each shape of a panel.
using Lanes = Eigen::Array<float, 1, panelWidth>;

/// A column for each shape.
using Panel = Eigen::Matrix<float, Eigen::Dynamic, panelWidth, Eigen::RowMajor>;

/// `product = left * right`, on the widest vectors that the processor has, which Eigen cannot choose at run
/// time. Each entry is summed in the same order, whatever the sizes.
void multiply(const Eigen::Ref<const Matrix>& left, const Eigen::Ref<const Panel>& right,
              Eigen::Ref<Panel> product);

}  // namespace likeness
