#pragma once

#include <vector>

#include "core/geometry/analysis.h"

namespace likeness {

/// Points spread evenly by area over a surface, in the mesh's coordinates. An intermediate of Analysis.
/// They are stratified and repeatable, and come in the order of the triangles: neighbours in the list are
/// often neighbours in space, so take a subset by striding and pair them by shuffling.
struct SurfaceSamples {
  SurfaceSamples(Analysis& analysis, int count);

  std::vector<Vector3> points;
  /// Of unit length, on the side from which the triangle is wound anticlockwise.
  std::vector<Vector3> normals;
};

}  // namespace likeness
