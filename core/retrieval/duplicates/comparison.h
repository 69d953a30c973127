#pragma once

#include <optional>
#include <vector>

#include "core/base/progress.h"
#include "core/retrieval/alignment.h"

namespace likeness {

struct CompareOptions {
  Mirroring mirroring = Mirroring::Forbidden;
  /// To compare at true size: how many of the query's units make one of the match's.
  /// If it is empty, the match is brought to the query's size.
  std::optional<float> scale = {};
};

/// How far two aligned surfaces lie apart. Lengths are in the query's units.
struct Comparison {
  Alignment alignment;
  /// For each vertex, its distance from the other surface.
  std::vector<float> queryDeviations;
  std::vector<float> matchDeviations;
  /// Over the area of both surfaces, each counting half.
  float mean = 0;
  float maximum = 0;
  /// Three times the root-mean-square distance of the query's surface from its centroid. That is about its
  /// longest dimension, but depends on neither its pose nor a stray speck.
  float size = 0;
};

/// Lays `match` over `query` as closely as it can, and measures what is left.
Comparison compare(const Mesh& query, const Mesh& match, const CompareOptions& options = {},
                   const Progress& progress = {});

/// The `scale` for true size. Unless both units are known, they are taken to be the same.
float unitRatio(std::optional<double> queryMetresPerUnit, std::optional<double> matchMetresPerUnit);

/// An alignment in the files' own coordinates.
Eigen::Affine3d betweenFiles(const Mesh& query, const Mesh& match, const Alignment& alignment);

}  // namespace likeness
