#pragma once

#include <span>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// Whether the triangles from a polygon's first corner cover it without folding over each other.
bool fanCovers(std::span<const Eigen::Vector3d> outline);

/// Cuts a roughly flat polygon of n finite corners into n - 2 triangles of corner numbers, wound as it is.
/// It may be concave, repeat corners, and reach holes along doubled edges.
std::vector<Triangle> triangulate(std::span<const Eigen::Vector3d> outline);

}  // namespace likeness
