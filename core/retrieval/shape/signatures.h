#pragma once

#include <span>

#include "core/base/matrix.h"
#include "core/base/sections.h"
#include "core/descriptors/feature_source.h"

namespace likeness {

/// One short vector a model that none of the cube's symmetries changes, so that an ordinary nearest-neighbour
/// index can find candidates for the shape term to compare exactly.
///
/// Symmetries only move and negate coefficients in the flip basis, so the length of each set that they
/// exchange is invariant. A signature holds the principal components of those lengths, partly whitened.
class Signatures {
public:
  static constexpr int length = 128;

  /// Fits the components to some shape features, of which there must be at least one.
  explicit Signatures(std::span<const Blob> features);

  [[nodiscard]] Blob saved() const;
  static Signatures restored(Section saved);

  /// A row of unit length for each feature. Compare them by their dot product.
  [[nodiscard]] Matrix of(std::span<const Blob> features) const;

private:
  Signatures() = default;

  Eigen::RowVectorXf mean_;
  Matrix components_;
};

}  // namespace likeness
