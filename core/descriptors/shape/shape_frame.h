#pragma once

#include <Eigen/Core>

#include "core/geometry/analysis.h"

namespace likeness {

/// A mesh put in a standard place: turned onto some axes, centred, and stretched halfway to filling a cube.
struct ShapeFrame {
  /// The rows of `rotation` are the axes.
  ShapeFrame(Analysis& analysis, const Eigen::Matrix3f& rotation);

  const Mesh& mesh;

  /// From the mesh's coordinates into the cube from -1 to 1.
  Eigen::Affine3f toCube;
  /// Surface samples, one a row: their places in the cube, and their normals, turned but not stretched.
  Eigen::MatrixX3f points;
  Eigen::MatrixX3f normals;
};

}  // namespace likeness
