#pragma once

#include <Eigen/Core>

#include "core/base/matrix.h"

namespace likeness {

/// Shapes are worked on this many at a time, one in each lane of a vector.
inline constexpr int panelWidth = 16;

/// One value for each shape of a panel.
using Lanes = Eigen::Array<float, 1, panelWidth>;

/// A column for each shape.
using Panel = Eigen::Matrix<float, Eigen::Dynamic, panelWidth, Eigen::RowMajor>;

/// `product = left * right`, on the widest vectors that the processor has, which Eigen cannot choose at run
/// time. Each entry is summed in the same order, whatever the sizes.
void multiply(const Eigen::Ref<const Matrix>& left, const Eigen::Ref<const Panel>& right,
              Eigen::Ref<Panel> product);

}  // namespace likeness
