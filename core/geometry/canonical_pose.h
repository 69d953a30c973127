#pragma once

#include <vector>

#include "core/geometry/analysis.h"
#include "core/geometry/points.h"

namespace likeness {

/// A mesh as the papers' descriptors see it: its centroid at the origin, its CPCA axes along x, y and z, each
/// pointing to the heavier side, and its surface at a mean distance of 1. A shape and its mirror image get
/// the same pose. An intermediate of Analysis.
struct CanonicalPose {
  static constexpr int sampleCount = 32768;

  explicit CanonicalPose(Analysis& analysis);

  [[nodiscard]] std::array<Vector3, 3> corners(const Triangle& triangle) const {
    return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
  }

  /// From the mesh's coordinates. It may mirror.
  Eigen::Affine3f transform;
  /// From posed coordinates to those in which the tightest cube around the surface is [0, 1]³.
  Eigen::Affine3f toCube;
  /// The bounds of the posed surface.
  Eigen::AlignedBox3f box;
  /// The distance to the surface's farthest point.
  float radius = 0;
  /// The mesh's vertices, and those of `SurfaceSamples(sampleCount)`, posed.
  std::vector<Vector3> vertices;
  Points samples;
};

/// The posed centroid of each triangle.
Points triangleCentroids(Analysis& analysis);

}  // namespace likeness
