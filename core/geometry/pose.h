#pragma once

#include <vector>

#include "core/geometry/analysis.h"

namespace likeness {

/// Where a surface lies and how it is turned. Every figure is an exact integral over the triangles, so it
/// does not depend on how finely the surface is cut. An intermediate of Analysis.
struct Pose {
  explicit Pose(const Analysis& analysis);

  /// Rotations whose rows are the axes, by falling eigenvalue. Which way an axis points is arbitrary.
  /// `cpca` comes from the covariance of the surface, and `npca` from that of its normals.
  Eigen::Matrix3f cpca;
  Eigen::Matrix3f npca;
  /// The surface's standard deviation along each axis of `cpca`.
  Vector3 deviations;
  Vector3 centroid;
  double area = 0;
  /// Each triangle's share of the area.
  std::vector<float> areaShares;
};

}  // namespace likeness
