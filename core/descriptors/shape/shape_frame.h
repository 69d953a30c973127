#pragma once

#include <Eigen/Core>

#include "core/geometry/analysis.h"

namespace likeness {

/// A mesh put in a standard place: turned onto some axes, centred, and stretched halfway to filling a cube.
struct ShapeFrame {
  ShapeFrame(Analysis& analysis, const Eigen::Matrix3f& axes);

  const Mesh& mesh;
  /// The rows are the axes.
  Eigen::Matrix3f rotation;
  /// From the mesh's coordinates into the cube from -1 to 1.
  Eigen::Affine3f toCube;
  /// Surface samples, one a row: their places in the cube, and their normals, turned but not stretched.
  Eigen::MatrixX3f points;
  Eigen::MatrixX3f normals;
};

}  // namespace likeness
