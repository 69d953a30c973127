#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/evaluation/benchmark.h"

namespace likeness {

/// The rank of each relevant model for each query: query by query, and for each its classmates in row order.
using RelevantRanks = std::vector<ListRank>;

/// Throws Error for over 50 million pairs.
RelevantRanks relevantRanks(const DistanceRows& distances, const Labels& labels,
                            const Progress& progress = {});
/// The source keeps the result.
RelevantRanks relevantRanks(const Method& method, const Benchmark& benchmark, const Progress& progress = {});

/// A query, a model that is relevant to it, and where two methods rank that model.
struct RankedPair {
  std::size_t query = 0;
  std::size_t model = 0;
  ListRank first = 0;
  ListRank second = 0;
};

/// The pairs of one class, or of all.
std::vector<RankedPair> rankedPairs(const RelevantRanks& first, const RelevantRanks& second,
                                    const Labels& labels, std::optional<std::size_t> onlyClass = {});

struct TileOptions {
  /// How far down the list the axes go.
  float quantile = 0.5F;
  /// At most: a bin is never narrower than one rank.
  std::size_t bins = 64;
};

/// One tile of Gregor's Fig. 3: a histogram of pairs, with the first method's ranks down and the second's
/// across.
struct Tile {
  std::size_t bins = 0;
  /// Every bin spans this many ranks, so the axes run from rank 1 to `bins * ranksPerBin`.
  ListRank ranksPerBin = 1;
  /// Row by row.
  std::vector<std::uint32_t> counts;
  /// Spearman's coefficient over all the pairs, also those beyond the axes. NaN where it is undefined.
  float correlation = 0;
};

Tile tileOf(std::span<const RankedPair> pairs, std::size_t models, const TileOptions& options = {});

/// Spearman's coefficient, with ties at their mean rank. NaN if either side is constant.
double spearman(std::span<const float> first, std::span<const float> second);

/// How alike the whole lists of two methods are, as a mean over queries.
struct Agreement {
  float spearman = 0;
  float kendall = 0;
  /// The share of one's top models that the other has in its top too.
  float overlap = 0;
};

/// Entry [i][j] compares methods i and j over `queries`, which are rows of a collection of `models`.
std::vector<std::vector<Agreement>> agreements(std::span<const DistanceRows> methods,
                                               std::span<const std::size_t> queries, std::size_t models,
                                               std::size_t topCount = 10, const Progress& progress = {});

}  // namespace likeness
