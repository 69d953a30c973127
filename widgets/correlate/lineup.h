#pragma once

#include <QString>
#include <memory>

#include "core/evaluation/correlation.h"
#include "widgets/charts/density.h"
#include "widgets/study/testbed.h"

namespace likeness {

/// Which rankings are compared, and over which queries.
struct Lineup {
  std::shared_ptr<const Testbed> testbed;
  /// As they are written. The job that reads them reports any that is wrong.
  std::vector<std::string> methods;
  /// Set if the methods are measures on this one descriptor.
  std::string descriptor;
  float quantile = TileOptions().quantile;
  std::optional<std::size_t> onlyClass;

  /// A measure alone, where the descriptor goes without saying.
  [[nodiscard]] QString nameOf(const Method& method) const;
  /// The R-precision over these queries.
  [[nodiscard]] double firstTier(const Outcome& outcome) const;
  [[nodiscard]] Density densityOf(std::span<const RankedPair> pairs, std::size_t bins) const;
};

/// The terms of both, normalised and added. It is re-ranked if either is.
Method fusionOf(const Method& first, const Method& second);

}  // namespace likeness
