#pragma once

#include <vector>

#include "core/geometry/analysis.h"
#include "core/geometry/rasteriser.h"

namespace likeness {

/// Turns the axes round so that the given one becomes z.
Eigen::Matrix3f lookingAlong(int axis);

/// The posed mesh, seen along x, y and z, with its tightest cube filling each image. Heights run from 0 at
/// the cube's back to 1 at its front. An intermediate of Analysis.
struct CubeViews {
  CubeViews(Analysis& analysis, int size);

  std::vector<DepthImage> images;
  /// Where the centroid lies in each image, in pixels.
  std::vector<Eigen::Vector2f> centroids;
};

}  // namespace likeness
