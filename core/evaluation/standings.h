#pragma once

#include <optional>
#include <vector>

#include "core/evaluation/grid.h"

namespace likeness {

// Outcomes with no evaluation, because they are not applicable or not computed yet, take no part in any of
// these.

/// The index of the best outcome, the first of equals.
std::optional<std::size_t> bestOf(std::span<const Outcome> outcomes, Criterion criterion);

/// Each outcome's place, from 1. Equals share the better place; 0 for one that takes no part.
std::vector<std::size_t> placesOf(std::span<const Outcome> outcomes, Criterion criterion);

/// How one column of a grid does over the rows.
struct Standing {
  /// Over the rows to which every column applies. NaN if it has no cell there.
  float mean = 0;
  std::size_t wins = 0;
  std::size_t topThree = 0;
  /// For each column, the number of rows in which this one beats it.
  std::vector<std::size_t> pairwiseWins;
};

std::vector<Standing> standingsOf(const Grid& grid, Criterion criterion);

/// Goodall's "percent of classes", as a share: how many classes each outcome has the highest sum of NN, FT,
/// ST, E, F and DCG in. Equals share a class.
std::vector<float> shareOfClasses(std::span<const Outcome> outcomes);

}  // namespace likeness
