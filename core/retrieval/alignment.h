#pragma once

#include "core/geometry/mesh.h"

namespace likeness {

enum class Mirroring { Forbidden, Allowed };

/// A coarse pose that lays one mesh over another.
struct Alignment {
  /// Takes the match's vertices into the query's coordinates, at the query's size.
  Eigen::Affine3f transform = Eigen::Affine3f::Identity();
  bool mirrored = false;
};

/// The pose in which `match` looks most like `query`, among those that the shape term compares.
Alignment align(const Mesh& query, const Mesh& match, Mirroring mirroring = Mirroring::Forbidden);

}  // namespace likeness
