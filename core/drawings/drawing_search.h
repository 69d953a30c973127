#pragma once

#include "core/drawings/silhouette_feature.h"
#include "core/retrieval/ranker.h"

namespace likeness {

struct DrawingResult {
  SearchResult found;
  /// For each match, the rotation to the camera that sees it as it was drawn: see `renderView`.
  std::vector<Eigen::Matrix3f> cameras;
};

/// The models that have a silhouette like `outline`, which comes from `traceOutline`.
/// The first search of a collection reads every mesh, to describe its silhouettes.
DrawingResult searchByDrawing(const Mask& outline, const FeatureSource& source,
                              const SearchOptions& options = {}, const Progress& progress = {});

}  // namespace likeness
