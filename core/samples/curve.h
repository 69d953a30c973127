#pragma once

#include <span>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness::samples {

/// A point that a curve passes through, smoothly unless it is a corner.
struct Knot {
  Vector3 point;
  bool corner = false;
};

/// Knots of an outline that is to be turned about the y axis.
inline Knot at(float radius, float height) {
  return {{radius, height, 0}, false};
}
inline Knot corner(float radius, float height) {
  return {{radius, height, 0}, true};
}

/// About `count` points on a spline through the knots, closer together where it bends. Corners are kept.
std::vector<Vector3> trace(std::span<const Knot> knots, int count);

}  // namespace likeness::samples
