#include "core/evaluation/cross_validation.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/evaluation/standings.h"

namespace likeness {

Folds::Folds(std::size_t classes)
    : count_(std::min<std::size_t>(classes, 5)), foldOfClass_(Random(1).permutation(classes)) {
  for (std::size_t& fold : foldOfClass_) fold %= count_;
}

double Folds::meanOutside(std::size_t fold, const Evaluation& evaluation, Criterion criterion) const {
  Evaluation outside;
  for (std::size_t group = 0; group < foldOfClass_.size(); ++group) {
    if (foldOfClass_[group] == fold) continue;
    outside.classes.push_back(evaluation.classes[group]);
    outside.classSizes.push_back(evaluation.classSizes[group]);
  }
  return outside.overall(criterion.averaging).scores[criterion.score];
}

const Outcome* Folds::bestOutside(std::size_t fold, std::span<const Outcome> outcomes,
                                  Criterion criterion) const {
  const auto best = std::ranges::max_element(outcomes, {}, [&](const Outcome& outcome) {
    return outcome.evaluation ? meanOutside(fold, *outcome.evaluation, criterion) : -1;
  });
  return best != outcomes.end() && best->evaluation ? &*best : nullptr;
}

Evaluation Folds::heldOut(const std::function<Evaluation(std::size_t fold)>& chosenOutside) const {
  Evaluation result = chosenOutside(0);
  for (std::size_t fold = 1; fold < count_; ++fold) {
    const Evaluation chosen = chosenOutside(fold);
    for (std::size_t group = 0, first = 0; group < foldOfClass_.size(); first += chosen.classSizes[group++]) {
      if (foldOfClass_[group] != fold) continue;
      result.classes[group] = chosen.classes[group];
      std::copy_n(&chosen.queries[first], chosen.classSizes[group], &result.queries[first]);
    }
  }
  return result;
}

Outcome crossValidatedBest(std::span<const Outcome> outcomes, Criterion criterion) {
  const std::optional<std::size_t> best = bestOf(outcomes, criterion);
  if (!best || outcomes[*best].evaluation->classes.size() < 2) return {};
  Outcome result = outcomes[*best];
  const Folds folds(result.evaluation->classes.size());
  result.evaluation = std::make_shared<const Evaluation>(folds.heldOut(
      [&](std::size_t fold) { return *folds.bestOutside(fold, outcomes, criterion)->evaluation; }));
  return result;
}

std::vector<ClassChoice> bestForEachClass(std::span<const Outcome> outcomes, Score score) {
  const std::optional<std::size_t> any = bestOf(outcomes, {score});
  if (!any) return {};

  std::vector<ClassChoice> choices;
  std::size_t first = 0;
  for (const std::size_t size : outcomes[*any].evaluation->classSizes) {
    // Outcomes down, the class's queries across. One with no evaluation is never chosen.
    Eigen::ArrayXXd scores = Eigen::ArrayXXd::Constant(outcomes.size(), size, -1);
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      for (std::size_t query = 0; query < size && outcomes[i].evaluation; ++query)
        scores(i, query) = outcomes[i].evaluation->queries[first + query][score];

    const Eigen::ArrayXd sums = scores.rowwise().sum();
    Eigen::Index best = 0;
    double heldOut = 0;
    for (const auto& query : scores.colwise()) {
      (sums - query).maxCoeff(&best);
      heldOut += query[best];
    }
    const double highest = sums.maxCoeff(&best);
    choices.push_back({static_cast<std::size_t>(best), static_cast<float>(highest / size),
                       static_cast<float>(heldOut / size)});
    first += size;
  }
  return choices;
}

}  // namespace likeness
