#pragma once

#include <vector>

#include "core/descriptors/feature_source.h"

namespace likeness {

/// A few numbers a model that no move, turn, mirroring or rescaling changes, and decimation changes little.
/// Beside the shape term's features, they cost next to nothing.
Extractor invariantsExtractor();

/// Two rows of a collection.
struct RowPair {
  std::size_t first = 0;
  std::size_t second = 0;

  auto operator<=>(const RowPair&) const = default;
};

/// The pairs that may be copies: for each model as `second`, the few nearest of those that have more
/// triangles, or as many and an earlier row. Sorted.
std::vector<RowPair> duplicateCandidates(const FeatureSource& source, const Progress& progress = {});

/// For each row, the first row with the very same surface in any pose and at any size: itself, if it has no
/// twin before it. It goes by the invariants alone, so it reads no mesh and misses decimated copies.
std::vector<std::size_t> firstTwins(const FeatureSource& source, const Progress& progress = {});

}  // namespace likeness
