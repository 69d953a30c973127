#pragma once

#include "core/geometry/analysis.h"

namespace likeness {

/// The axis about which a surface is most nearly turned. Handles and spouts hardly move it.
/// An intermediate of Analysis.
///
/// Every normal of a surface of revolution meets its axis, which makes the fit a small eigenproblem
/// (Pottmann and Randrup, 1998).
struct Revolution {
  explicit Revolution(Analysis& analysis);

  /// The point of the axis that is nearest to the centroid.
  Vector3 point;
  /// Of unit length; which way it points is arbitrary.
  Vector3 direction;
  /// The share of the surface whose normals meet the axis. Faces across the axis fit any, and do not count.
  float roundness = 0;
};

}  // namespace likeness
