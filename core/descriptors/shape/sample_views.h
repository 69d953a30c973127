#pragma once

#include "core/geometry/rasteriser.h"

// What a view needs from surface samples. They are the rows of `points`, and a multiple of 16 in number.
namespace likeness {

/// The box around the points once they are turned onto the rows of `axes`.
Eigen::AlignedBox3f boundsAlong(const Eigen::Matrix3f& axes, const Eigen::MatrixX3f& points);

/// Fills the empty pixels that hold a point: a thin part can slip between pixel centres, but its samples
/// cannot. The view must keep every point inside the image.
void keepThinParts(const Projection& view, const Eigen::MatrixX3f& points, int size, DepthImage& image);

}  // namespace likeness
