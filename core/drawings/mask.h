#pragma once

#include <Eigen/Core>
#include <cstdint>

namespace likeness {

/// A set of pixels, each 0 or 1, in rows from the top.
using Mask = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

std::size_t areaOf(const Mask& mask);

/// With every pixel that is within `reach` of it, across and down.
Mask grown(const Mask& mask, int reach);
Mask shrunk(const Mask& mask, int reach);

/// With all that it encloses. The top left pixel must be outside it, and joined to all of the border.
Mask filled(const Mask& mask);

/// Its largest connected part.
Mask largestPart(const Mask& mask);

}  // namespace likeness
