#pragma once

#include <vector>

#include "core/evaluation/grid.h"

namespace likeness {

// The unit that is resampled or paired is the one that is averaged: the query, or the class.

struct Interval {
  float low = 0;
  float high = 0;
};

/// 95% percentile bootstrap intervals of the overall scores. Seeded; from 2,000 resamples.
ByScore<Interval> confidenceIntervals(const Evaluation& evaluation, Averaging averaging = Averaging::ByQuery);

/// The two-sided p-value of a paired t-test.
double pairedTest(std::span<const float> first, std::span<const float> second);

/// Holm's correction: p-values that hold for the family as a whole.
std::vector<double> holmCorrected(std::span<const double> pValues);

inline constexpr double significanceLevel = 0.05;

struct PairedTest {
  std::size_t first = 0;
  std::size_t second = 0;
  double p = 1;
  double corrected = 1;
};

/// Tests every pair of outcomes that have evaluations, and corrects for them all.
std::vector<PairedTest> testAllPairs(std::span<const Outcome> outcomes, Criterion criterion);

/// For each outcome, the corrected p-value of its difference from the best: 1 for the best itself, and NaN
/// with no evaluation. The best is picked after the fact, so the family is that of all pairs.
std::vector<double> testAgainstBest(std::span<const Outcome> outcomes, Criterion criterion);

}  // namespace likeness
