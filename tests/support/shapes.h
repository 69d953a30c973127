#pragma once

#include <cstdint>

#include "core/geometry/mesh.h"

// Closed, outward-wound meshes whose measures are known.
namespace likeness::test {

/// Centred on the origin, with the given side lengths.
Mesh box(const Vector3& size);

/// A unit sphere of `rings` bands of latitude and twice as many of longitude.
Mesh sphere(int rings = 48);

/// Three boxes of different sizes joined into a shape with no symmetry.
Mesh lopsided();

/// A rotation, a scale between 0.1 and 10, and a shift.
Eigen::Affine3f randomSimilarity(std::uint64_t seed);

}  // namespace likeness::test
