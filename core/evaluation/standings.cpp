#include "core/evaluation/standings.h"

#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

std::vector<float> valuesOf(std::span<const Outcome> outcomes, Criterion criterion) {
  std::vector<float> values(outcomes.size());
  std::ranges::transform(outcomes, values.begin(),
                         [&](const Outcome& outcome) { return criterion.of(outcome); });
  return values;
}

/// NaN takes no part.
std::vector<std::size_t> placesOf(const std::vector<float>& values) {
  std::vector<std::size_t> places(values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    if (!std::isnan(values[i]))
      places[i] = 1 + std::ranges::count_if(values, [&](float other) { return other > values[i]; });
  return places;
}

float goodallsSum(const Scores& scores) {
  float sum = 0;
  for (const Score score : allScores)
    if (score != Score::AveragePrecision) sum += scores[score];
  return sum;
}

}  // namespace

std::optional<std::size_t> bestOf(std::span<const Outcome> outcomes, Criterion criterion) {
  const std::vector<std::size_t> places = placesOf(outcomes, criterion);
  const auto best = std::ranges::find(places, 1);
  if (best == places.end()) return {};
  return best - places.begin();
}

std::vector<std::size_t> placesOf(std::span<const Outcome> outcomes, Criterion criterion) {
  return placesOf(valuesOf(outcomes, criterion));
}

std::vector<Standing> standingsOf(const Grid& grid, Criterion criterion) {
  const std::size_t width = grid.columns.size();
  std::vector<Standing> standings(width, Standing{.pairwiseWins = std::vector<std::size_t>(width)});
  std::vector<float> cells(width);
  std::vector<bool> hasCells(width);
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      if (grid.row(row)[column].evaluation) hasCells[column] = true;
    }
  }
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    const std::vector<float> values = valuesOf(grid.row(row), criterion);
    const std::vector<std::size_t> places = placesOf(values);
    // A measure would otherwise gain by not applying to a weak descriptor.
    bool comparable = true;
    for (std::size_t column = 0; column < width; ++column) {
      if (hasCells[column] && !grid.row(row)[column].reason.empty()) comparable = false;
    }
    for (std::size_t column = 0; column < width; ++column) {
      if (places[column] == 0) continue;
      Standing& standing = standings[column];
      if (comparable) {
        standing.mean += values[column];
        ++cells[column];
      }
      standing.wins += places[column] == 1;
      standing.topThree += places[column] <= 3;
      for (std::size_t other = 0; other < width; ++other)
        standing.pairwiseWins[other] += values[column] > values[other];
    }
  }
  for (std::size_t column = 0; column < width; ++column) standings[column].mean /= cells[column];
  return standings;
}

std::vector<float> shareOfClasses(std::span<const Outcome> outcomes) {
  std::size_t classes = 0;
  for (const Outcome& outcome : outcomes)
    if (outcome.evaluation) classes = outcome.evaluation->classes.size();

  std::vector<float> shares(outcomes.size());
  std::vector<float> sums(outcomes.size(), -1);
  for (std::size_t group = 0; group < classes; ++group) {
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      if (outcomes[i].evaluation) sums[i] = goodallsSum(outcomes[i].evaluation->classes[group].scores);
    const float highest = std::ranges::max(sums);
    const std::size_t equals = std::ranges::count(sums, highest);
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      if (sums[i] == highest) shares[i] += 1 / static_cast<float>(equals * classes);
  }
  return shares;
}

}  // namespace likeness
