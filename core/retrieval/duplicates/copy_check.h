#pragma once

#include <memory>
#include <optional>

#include "core/base/text.h"
#include "core/geometry/mesh.h"

namespace likeness {

/// How a copy differs from its original. It is trivially copyable, to be kept as a blob.
struct CopyDifference {
  /// The copy's size over the original's: in their files' own coordinates, until `inRealUnits`.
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

/// Tells which meshes are copies of one original, which must outlive it.
class CopyChecker {
public:
  explicit CopyChecker(const Mesh& original);

  /// Aligns the two. `copy` must not have more triangles than the original.
  [[nodiscard]] std::optional<CopyDifference> check(const Mesh& copy) const;

private:
  struct Original;
  std::shared_ptr<const Original> original_;
};

/// The difference in real size, given the `unitRatio` of the original and the copy.
CopyDifference inRealUnits(CopyDifference difference, float ratio);

/// The tolerances of CopyChecker, in words.
Text copyTolerance();

/// Such as "rotated, decimated to 25%", or "identical".
std::string describe(const CopyDifference& difference);

}  // namespace likeness
