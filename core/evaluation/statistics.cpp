#include "core/evaluation/statistics.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "core/base/random.h"
#include "core/evaluation/standings.h"

namespace likeness {
namespace {

/// The chance that Student's t lies beyond ±`t`, from the finite series for whole degrees of freedom.
double studentTails(double t, std::size_t freedom) {
  const double angle = std::atan(std::abs(t) / std::sqrt(static_cast<double>(freedom)));
  const double cosine = std::cos(angle);
  const bool odd = freedom % 2 == 1;
  double term = odd ? cosine : 1;
  double sum = 0;
  for (std::size_t power = freedom % 2; power + 2 <= freedom; power += 2) {
    sum += term;
    term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
  }
  const double inside = odd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
  return std::max(0.0, 1 - inside);
}

}  // namespace

ByScore<Interval> confidenceIntervals(const Evaluation& evaluation, Averaging averaging) {
  constexpr std::size_t resamples = 2000;
  constexpr std::size_t tail = resamples / 40;
  std::vector<Scores> units = evaluation.queries;
  if (averaging == Averaging::ByClass) {
    units.resize(evaluation.classes.size());
    std::ranges::transform(evaluation.classes, units.begin(), &Performance::scores);
  }

  ByScore<std::vector<float>> means;
  means.values.fill(std::vector<float>(resamples));
  tbb::parallel_for(std::size_t{0}, resamples, [&](std::size_t resample) {
    Random random(resample);
    ByScore<double> sums;
    for (std::size_t draw = 0; draw < units.size(); ++draw) {
      const Scores& unit = units[random.below(units.size())];
      for (const Score score : allScores) sums[score] += unit[score];
    }
    for (const Score score : allScores) means[score][resample] = sums[score] / units.size();
  });

  ByScore<Interval> intervals;
  for (const Score score : allScores) {
    std::ranges::sort(means[score]);
    intervals[score] = {means[score][tail], means[score][resamples - 1 - tail]};
  }
  return intervals;
}

double pairedTest(std::span<const float> first, std::span<const float> second) {
  const auto count = static_cast<Eigen::Index>(first.size());
  if (count < 2) return 1;
  const Eigen::ArrayXd differences = Eigen::Map<const Eigen::ArrayXf>(first.data(), count).cast<double>() -
                                     Eigen::Map<const Eigen::ArrayXf>(second.data(), count).cast<double>();
  const double mean = differences.mean();
  if (mean == 0) return 1;
  const double error = std::sqrt((differences - mean).square().mean() / static_cast<double>(count - 1));
  return studentTails(mean / error, count - 1);
}

std::vector<double> holmCorrected(std::span<const double> pValues) {
  std::vector<std::size_t> order(pValues.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, [&](std::size_t i) { return pValues[i]; });

  std::vector<double> corrected(pValues.size());
  double least = 0;
  auto remaining = static_cast<double>(pValues.size());
  for (const std::size_t i : order) corrected[i] = least = std::clamp(remaining-- * pValues[i], least, 1.0);
  return corrected;
}

std::vector<PairedTest> testAllPairs(std::span<const Outcome> outcomes, Criterion criterion) {
  std::vector<std::vector<float>> values(outcomes.size());
  std::vector<PairedTest> tests;
  for (std::size_t second = 0; second < outcomes.size(); ++second) {
    if (!outcomes[second].evaluation) continue;
    values[second] = outcomes[second].evaluation->values(criterion.score, criterion.averaging);
    for (std::size_t first = 0; first < second; ++first)
      if (outcomes[first].evaluation)
        tests.push_back({first, second, pairedTest(values[first], values[second])});
  }
  std::vector<double> pValues(tests.size());
  std::ranges::transform(tests, pValues.begin(), &PairedTest::p);
  pValues = holmCorrected(pValues);
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i].corrected = pValues[i];
  return tests;
}

std::vector<double> testAgainstBest(std::span<const Outcome> outcomes, Criterion criterion) {
  std::vector<double> pValues(outcomes.size(), std::numeric_limits<double>::quiet_NaN());
  const std::optional<std::size_t> best = bestOf(outcomes, criterion);
  if (!best) return pValues;
  pValues[*best] = 1;
  for (const PairedTest& test : testAllPairs(outcomes, criterion)) {
    if (test.first == best) pValues[test.second] = test.corrected;
    if (test.second == best) pValues[test.first] = test.corrected;
  }
  return pValues;
}

}  // namespace likeness
