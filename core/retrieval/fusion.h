#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/descriptors/feature_source.h"
#include "core/retrieval/method.h"
#include "core/retrieval/term.h"

namespace likeness {

/// A square matrix of distances on the common scale, so that a fusion is a weighted sum of such matrices.
/// To try many combinations, normalise each matrix once.
///
/// Distances are divided by the 0.1 quantile, maximum, mean or deviation of those off the diagonal. (The
/// z-score leaves the mean in: that changes no ranking, and keeps a model at 0 from itself.) `Rank` replaces
/// each by the share of its row that is nearer.
Matrix normalized(Matrix distances, Normalization normalization);

struct WeightedTerm {
  std::shared_ptr<const Term> term;
  double weight = 1;
  /// Names the term's distances, so that its scale is worked out once for a collection.
  std::string cacheKey;
};

/// The weighted sum of the normalised terms. In a large collection, scales come from a sample of the models.
/// The result does not refer to `source`.
std::shared_ptr<const Term> fuse(std::span<const WeightedTerm> terms, Normalization normalization,
                                 const FeatureSource& source, const Progress& progress = {});

}  // namespace likeness
