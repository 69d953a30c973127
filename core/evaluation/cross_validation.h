#pragma once

#include <optional>
#include <vector>

#include "core/evaluation/grid.h"

namespace likeness {

/// Deals the classes into up to five folds, so that a choice can be made on some and judged on the others.
/// Whole classes are held out because classmates share their distances: one query gives away another's
/// result.
class Folds {
public:
  explicit Folds(std::size_t classes);

  /// Under 2, nothing can be held out.
  [[nodiscard]] std::size_t count() const { return count_; }

  /// The mean over the classes outside a fold. With `count()` for the fold, that is every class.
  [[nodiscard]] double meanOutside(std::size_t fold, const Evaluation& evaluation, Criterion criterion) const;

  /// The outcome with the highest `meanOutside`, if any has an evaluation.
  [[nodiscard]] const Outcome* bestOutside(std::size_t fold, std::span<const Outcome> outcomes,
                                           Criterion criterion) const;

  /// Takes each class's results from the evaluation of what was chosen outside its fold.
  [[nodiscard]] Evaluation heldOut(const std::function<Evaluation(std::size_t fold)>& chosenOutside) const;

private:
  std::size_t count_;
  std::vector<std::size_t> foldOfClass_;
};

/// What to expect of picking the best of `outcomes`: each class is scored with the best on other classes.
/// It has no evaluation if none of them has, or if there is only one class.
Outcome crossValidatedBest(std::span<const Outcome> outcomes, Criterion criterion);

/// The best outcome for one class.
struct ClassChoice {
  std::size_t outcome = 0;
  float score = 0;
  /// The mean when each query is scored with the outcome that is best on the class's other queries.
  float heldOut = 0;
};

/// One choice for each class; none if no outcome has an evaluation.
std::vector<ClassChoice> bestForEachClass(std::span<const Outcome> outcomes, Score score);

}  // namespace likeness
