#pragma once

#include <optional>
#include <vector>

#include "core/base/text.h"
#include "core/geometry/mesh.h"

namespace likeness {

/// How a copy differs from its original. It is trivially copyable, to be kept as a blob.
struct CopyDifference {
  /// The copy's size over the original's, in their files' own coordinates.
  float scale = 1;
  /// The copy's triangles over the original's.
  float triangleShare = 1;
  /// The mean distance between the aligned surfaces, as a share of their size (see Comparison::size).
  float deviation = 0;
  bool moved = false;
  bool rotated = false;
  bool rescaled = false;
  bool mirrored = false;
  /// It has lost detail, not merely triangles.
  bool decimated = false;
};

/// Aligns the two meshes, and tells whether they are one object. `copy` must not have more triangles.
std::optional<CopyDifference> checkCopy(const Mesh& original, const Mesh& copy);

/// The tolerances of `checkCopy`, in words.
Text copyTolerance();

/// Such as "rotated, decimated to 25%", or "identical".
std::string describe(const CopyDifference& difference);

}  // namespace likeness
