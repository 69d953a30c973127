#pragma once

#include <Eigen/Geometry>
#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/appearance.h"

namespace likeness {

using Vector3 = Eigen::Vector3f;
using Triangle = std::array<std::uint32_t, 3>;

/// A triangle soup as scanners make it: it may be open, self-intersecting, inconsistently wound and hold
/// degenerate triangles. Every vertex is finite and used by some triangle, and the total area is positive.
struct Mesh {
  /// Relative to `origin`, so that a scan in map coordinates keeps its detail in single precision.
  std::vector<Vector3> vertices;
  std::vector<Triangle> triangles;
  /// Where the vertices' zero lies in the file's own coordinates.
  Eigen::Vector3d origin = Eigen::Vector3d::Zero();
  Appearance appearance;

  [[nodiscard]] std::array<Vector3, 3> corners(const Triangle& triangle) const {
    return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
  }
};

Eigen::AlignedBox3f bounds(const Mesh& mesh);

/// Moves the vertices. A mirroring transform also reverses the winding, so outward stays outward.
Mesh transformed(Mesh mesh, const Eigen::Affine3f& transform);

/// Adds the geometry of `part`. Neither mesh may have an appearance, and their origins must agree.
void append(Mesh& mesh, const Mesh& part);

}  // namespace likeness
