#pragma once

#include <cstdint>
#include <vector>

#include "core/evaluation/evaluation.h"

namespace likeness {

/// The Princeton Shape Benchmark's tier image: queries down and models across, both in the order of
/// `Labels::queries()`.
struct TierImage {
  /// From worst to best.
  enum class Tier : std::uint8_t { None, Second, First, NearestNeighbour };

  /// The number of queries, up to 2,048. Beyond that a pixel covers several, and shows their best tier.
  std::size_t side = 0;
  /// Row by row.
  std::vector<Tier> pixels;
};

/// What a method mistakes for what. The query is left out of its list, whatever the protocol.
struct Failures {
  /// Entry (i, j) is the share of class j in the first tiers of class i's queries, so each row sums to 1 and
  /// the diagonal is the first tier under `Protocol::Psb`. One last column holds the distractors.
  Matrix confusion;
  TierImage tiers;
};

/// Throws Error for over 10,000 classes.
Failures findFailures(const DistanceRows& distances, const Labels& labels, const Progress& progress = {});

/// Indices into `Labels::classes()`, worst first.
std::vector<std::size_t> worstClasses(const Evaluation& evaluation, Score score);

/// A class's queries as indices into `Labels::queries()` and `Evaluation::queries`, worst first.
std::vector<std::size_t> worstQueries(const Evaluation& evaluation, const Labels::Class& group, Score score);

struct RankedModel {
  std::size_t row = 0;
  ListRank rank = 0;
  bool relevant = false;
};

/// One query's list, just as it is scored.
struct QueryReview {
  std::vector<RankedModel> top;
  /// The relevant models beyond the top, best first.
  std::vector<RankedModel> missed;
  Performance performance;
};

/// `distances` are those from the row `query`, which must be one of `Labels::queries()`.
QueryReview reviewQuery(std::span<const float> distances, std::size_t query, const Labels& labels,
                        Protocol protocol, std::size_t topCount);

}  // namespace likeness
