#include <algorithm>
#include <bit>

#include "core/base/error.h"
#include "core/evaluation/cross_validation.h"
#include "core/evaluation/fusion_study.h"
#include "core/evaluation/scorer.h"

namespace likeness {
namespace {

constexpr std::size_t mostDescriptors = 7;

/// Indices of descriptors.
using Combination = std::vector<std::size_t>;

/// The largest first.
std::vector<Combination> combinationsOf(std::size_t count) {
  if (count < 2 || count > mostDescriptors)
    throw UsageError(Text::tr("A table of fusions needs from 2 to %1 descriptors.").arg(mostDescriptors));
  std::vector<Combination> combinations;
  for (unsigned members = 0; members < 1U << count; ++members) {
    if (std::popcount(members) < std::min(3, static_cast<int>(count))) continue;
    Combination& combination = combinations.emplace_back();
    for (std::size_t i = 0; i < count; ++i)
      if ((members >> i & 1U) != 0) combination.push_back(i);
  }
  std::ranges::sort(combinations);
  std::ranges::stable_sort(combinations, std::greater(), &Combination::size);
  return combinations;
}

/// Works out the cells of a fusion table from those of the single descriptors.
class Fuser {
public:
  Fuser(const GridAxes& axes, const Benchmark& benchmark, const FusionOptions& options,
        const Progress& progress)
      : singles_(evaluateGrid(axes, benchmark, progress)),
        scorer_(benchmark, progress.quiet()),
        folds_(benchmark.labels.classes().size()),
        options_(options) {}

  Outcome uniform(const Combination& combination, std::size_t measure) {
    return fused(combination, [&](std::span<const Outcome> row) { return &row[measure]; });
  }

  Outcome best(const Combination& combination) { return bestOutside(combination, folds_.count()); }

  Outcome bestCrossValidated(const Combination& combination) {
    Outcome outcome = best(combination);
    if (folds_.count() < 2) {
      outcome.evaluation = nullptr;
      outcome.reason = Text::tr("Cross-validation needs two classes or more.").str();
    } else if (outcome.evaluation) {
      outcome.evaluation = std::make_shared<const Evaluation>(
          folds_.heldOut([&](std::size_t fold) { return *bestOutside(combination, fold).evaluation; }));
    }
    return outcome;
  }

private:
  Outcome bestOutside(const Combination& combination, std::size_t fold) {
    return fused(combination, [&](std::span<const Outcome> row) {
      const Outcome* choice = folds_.bestOutside(fold, row, options_.criterion);
      return choice ? choice : &row.front();
    });
  }

  Outcome fused(const Combination& combination,
                const std::function<const Outcome*(std::span<const Outcome>)>& pick) {
    Method method{{}, options_.normalization};
    for (const std::size_t descriptor : combination)
      method.terms.push_back(pick(singles_.row(descriptor))->method.terms.front());
    return scorer_.outcomeOf(method);
  }

  Grid singles_;
  Scorer scorer_;
  Folds folds_;
  FusionOptions options_;
};

}  // namespace

GridAxes gregorFusionAxes() {
  return {{"cpx", "dbf", "dsr", "sil", "vox"}, gregorAxes().measures};
}

Grid fusionLayout(const GridAxes& axes) {
  if (axes.measures.empty()) throw UsageError(Text::tr("A table of fusions needs a measure."));
  Grid grid;
  for (const Combination& combination : combinationsOf(axes.descriptors.size())) {
    std::string& name = grid.rows.emplace_back();
    for (const std::size_t descriptor : combination)
      name += (name.empty() ? "" : "+") + axes.descriptors[descriptor];
  }
  grid.columns.assign(bestColumns.begin(), bestColumns.end());
  grid.columns.insert(grid.columns.end(), axes.measures.begin(), axes.measures.end());
  grid.cells.resize(grid.rows.size() * grid.columns.size());
  return grid;
}

Grid evaluateFusions(const GridAxes& axes, const Benchmark& benchmark, const FusionOptions& options,
                     const Progress& progress, const OutcomeListener& listener) {
  Grid grid = fusionLayout(axes);
  const std::vector<Combination> combinations = combinationsOf(axes.descriptors.size());
  Fuser fuser(axes, benchmark, options, progress);
  Stage stage(progress, Text::tr("Scoring fusions"), grid.cells.size());
  // A column's cells share their matrices.
  for (std::size_t column = 0; column < grid.columns.size(); ++column) {
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
      const std::size_t index = row * grid.columns.size() + column;
      grid.cells[index] = column == 0   ? fuser.best(combinations[row])
                          : column == 1 ? fuser.bestCrossValidated(combinations[row])
                                        : fuser.uniform(combinations[row], column - bestColumns.size());
      if (listener) listener(index, grid.cells[index]);
      stage.advance();
    }
  }
  return grid;
}

}  // namespace likeness
