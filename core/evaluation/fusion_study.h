#pragma once

#include <string>
#include <vector>

#include "core/evaluation/grid.h"

namespace likeness {

/// The columns that a fusion table has before its measures. Under BEST each descriptor has the measure that
/// is best for it alone, picked on the very queries that are then scored, as in the paper. The
/// cross-validated column scores each class with measures picked on other classes; its method is that of
/// BEST.
inline constexpr std::array<std::string_view, 2> bestColumns = {"best", "best-cv"};

struct FusionOptions {
  Normalization normalization = Normalization::Alpha;
  Criterion criterion = {};
};

/// The descriptors of Gregor's Fig. 2, by his measures.
GridAxes gregorFusionAxes();

inline constexpr std::size_t mostFusedDescriptors = 7;

/// Whether there is a measure, and from 2 to `mostFusedDescriptors` descriptors.
bool canFuse(const GridAxes& axes);

/// The rows and columns of `evaluateFusions`, with every cell still empty. Throws UsageError unless
/// `canFuse`.
Grid fusionLayout(const GridAxes& axes);

/// The methods of that table without `bestColumns`, row by row.
std::vector<Method> fusionsOf(const GridAxes& axes, Normalization normalization);

/// Gregor's Fig. 2. Its rows are the combinations of three or more descriptors (or the two, if there are only
/// two), and its columns `bestColumns` and then the measures. The listener's index is that of the cell.
Grid evaluateFusions(const GridAxes& axes, const Benchmark& benchmark, const FusionOptions& options = {},
                     const Progress& progress = {}, const OutcomeListener& listener = {});

struct FusionSearch {
  /// The combination to use, chosen on every query. Its own scores are therefore a little high.
  Outcome chosen;
  /// What to expect of it: each class scored with the combination that the same search chose without that
  /// class.
  Evaluation heldOut;
};

/// Keeps each descriptor's best measure. Starts from the best of `candidates`, each of one term, and adds
/// whichever helps most (or adds to its weight) until none does. Then re-ranks if that helps. Throws Error
/// unless there are two classes or more and a candidate that is applicable.
FusionSearch searchFusion(std::span<const Method> candidates, const Benchmark& benchmark,
                          const FusionOptions& options = {}, const Progress& progress = {});

}  // namespace likeness
