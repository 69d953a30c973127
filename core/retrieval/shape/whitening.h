#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/retrieval/shape/flip_basis.h"

namespace likeness {

/// Plays down the ways in which a collection's shapes differ most, such as their overall proportions, which
/// otherwise drown out the details that tell one kind from another. It uses no labels.
///
/// It is fitted to every shape in all 48 poses, so it treats all poses alike. Bands are then uncorrelated,
/// and each has a small matrix of its own.
class Whitening {
public:
  /// `samples` holds the coefficients of `count` vectors in its columns, and otherwise zeros.
  static std::vector<float> fit(const FlipBasis& basis, std::span<const Panel> samples, std::size_t count,
                                const Progress& progress);
  static std::size_t fittedLength(const FlipBasis& basis);

  /// Refers to both arguments. With nothing fitted, it changes nothing.
  Whitening(const FlipBasis& basis, std::span<const float> fitted) : basis_(&basis), fitted_(fitted) {}

  void centre(Panel& coefficients) const;

  /// The dot product of one centred vector with another's dual is that of the two whitened vectors.
  [[nodiscard]] Panel dual(const Panel& centred) const;

private:
  const FlipBasis* basis_;
  /// The mean, which is zero outside the first band; then the inverse of each band's covariance.
  std::span<const float> fitted_;
};

}  // namespace likeness
