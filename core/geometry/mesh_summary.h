#pragma once

#include <Eigen/Core>
#include <cstddef>

#include "core/geometry/mesh.h"

namespace likeness {

/// A mesh's plain measures, in its own unit.
struct MeshSummary {
  std::size_t triangles = 0;
  double area = 0;
  /// The absolute value of the signed volume. It is the true one if the mesh is closed and consistently
  /// wound.
  double volume = 0;
  /// Whether the surface has no rim: an even number of triangles meet at every edge. Vertices at the same
  /// position count as one.
  bool closed = false;
  /// Of the bounding box along the file's axes.
  Eigen::Vector3d extents = Eigen::Vector3d::Zero();
};

/// Of the triangles as they are listed.
MeshSummary summarise(const Mesh& mesh);

/// Of the object that they depict: a repeated triangle counts once, and a flipped one is turned outward.
MeshSummary summariseObject(const Mesh& mesh);

/// The measures of the same mesh with every length multiplied by `factor`.
MeshSummary scaled(MeshSummary summary, double factor);

}  // namespace likeness
