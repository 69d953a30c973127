#pragma once

#include <complex>
#include <span>
#include <vector>

#include "core/geometry/canonical_pose.h"

namespace likeness {

/// What rays from the centroid of the posed mesh hit last. They pass through a grid of `side` × `side` on
/// each face of a cube. An intermediate of Analysis.
struct ExtentFunction {
  ExtentFunction(Analysis& analysis, int side);

  Points directions;
  /// The part of the sphere that each ray stands for.
  Eigen::ArrayXf solidAngles;
  /// The distance to the farthest hit, and the absolute cosine between ray and normal there. Both are 0 on a
  /// miss.
  Eigen::ArrayXf extents;
  Eigen::ArrayXf shading;
};

/// The spherical harmonics of those two functions, in the order of `harmonicIndex`.
struct ExtentHarmonics {
  /// Holds at least `bands` bands.
  static const ExtentHarmonics& of(Analysis& analysis, int side, int bands);

  ExtentHarmonics(Analysis& analysis, int side, int bands);

  std::vector<std::complex<float>> extents;
  std::vector<std::complex<float>> shading;
};

/// The extent along each of a few unit directions, followed by that along its opposite.
std::vector<float> extentsAlong(Analysis& analysis, std::span<const Vector3> directions);

}  // namespace likeness
