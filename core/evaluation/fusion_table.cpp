#include <algorithm>
#include <bit>

#include "core/base/error.h"
#include "core/evaluation/cross_validation.h"
#include "core/evaluation/fusion_study.h"
#include "core/evaluation/scorer.h"

namespace likeness {
namespace {

/// Indices of descriptors.
using Combination = std::vector<std::size_t>;

/// The largest first.
std::vector<Combination> combinationsOf(const GridAxes& axes) {
  const std::size_t count = axes.descriptors.size();
  if (!canFuse(axes))
    throw UsageError(Text::tr("A table of fusions needs a measure, and from 2 to %1 descriptors.")
                         .arg(mostFusedDescriptors));
  std::vector<Combination> combinations;
  for (unsigned members = 0; members < 1U << count; ++members) {
    if (std::popcount(members) < std::min(3, static_cast<int>(count))) continue;
    Combination& combination = combinations.emplace_back();
    for (std::size_t i = 0; i < count; ++i)
      if ((members >> i & 1U) != 0) combination.push_back(i);
  }
  std::ranges::sort(combinations, [](const Combination& a, const Combination& b) {
    return a.size() != b.size() ? a.size() > b.size() : a < b;
  });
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

  Outcome uniform(const Method& method) { return scorer_.outcomeOf(method); }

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
    Method method{{}, options_.normalization};
    for (const std::size_t descriptor : combination) {
      const std::span<const Outcome> row = singles_.row(descriptor);
      const Outcome* choice = folds_.bestOutside(fold, row, options_.criterion);
      method.terms.push_back((choice ? *choice : row.front()).method.terms.front());
    }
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

bool canFuse(const GridAxes& axes) {
  return !axes.measures.empty() && axes.descriptors.size() >= 2 &&
         axes.descriptors.size() <= mostFusedDescriptors;
}

std::vector<Method> fusionsOf(const GridAxes& axes, Normalization normalization) {
  const std::vector<Method> singles = methodsOf(axes);
  std::vector<Method> methods;
  for (const Combination& combination : combinationsOf(axes)) {
    for (std::size_t measure = 0; measure < axes.measures.size(); ++measure) {
      Method& method = methods.emplace_back(Method{{}, normalization});
      for (const std::size_t descriptor : combination)
        method.terms.push_back(singles[descriptor * axes.measures.size() + measure].terms.front());
    }
  }
  return methods;
}

Grid fusionLayout(const GridAxes& axes) {
  Grid grid;
  for (const Combination& combination : combinationsOf(axes)) {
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
  const std::vector<Combination> combinations = combinationsOf(axes);
  const std::vector<Method> uniform = fusionsOf(axes, options.normalization);
  Fuser fuser(axes, benchmark, options, progress);
  Stage stage(progress, Text::tr("Scoring fusions"), grid.cells.size());
  // A column's cells share their matrices.
  for (std::size_t column = 0; column < grid.columns.size(); ++column) {
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
      const std::size_t index = row * grid.columns.size() + column;
      grid.cells[index] =
          column == 0   ? fuser.best(combinations[row])
          : column == 1 ? fuser.bestCrossValidated(combinations[row])
                        : fuser.uniform(uniform[row * axes.measures.size() + column - bestColumns.size()]);
      if (listener) listener(index, grid.cells[index]);
      stage.advance();
    }
  }
  return grid;
}

}  // namespace likeness
