#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/evaluation/cross_validation.h"
#include "core/evaluation/fusion_study.h"
#include "core/evaluation/scorer.h"

namespace likeness {
namespace {

/// Raise it whenever the search changes.
constexpr int searchVersion = 2;
constexpr std::size_t mostSteps = 8;
/// A weak term often helps a strong one only as the junior partner.
constexpr std::array addedWeights = {1.0, 0.25};
/// A smaller gain is not worth the time that another term adds to every search.
constexpr double leastGain = 0.001;

/// Adds a term, or adds to its weight. Terms stay sorted, so that a combination has one name however it
/// arose.
Method extended(Method method, const TermSpec& term) {
  const auto found = std::ranges::find(method.terms, descriptorName(term), descriptorName);
  if (found != method.terms.end()) {
    found->weight += term.weight;
  } else {
    method.terms.push_back(term);
    std::ranges::sort(method.terms, {}, descriptorName);
  }
  return method;
}

/// Greedy forward selection, with replacement.
class Search {
public:
  Search(std::vector<Outcome> singles, Scorer& scorer, const Folds& folds, const FusionOptions& options)
      : singles_(std::move(singles)), scorer_(scorer), folds_(folds), options_(options) {
    for (const Outcome& single : singles_)
      if (single.evaluation) byDescriptor_[descriptorName(single.method.terms.front())].push_back(single);
    if (byDescriptor_.empty()) throw Error(Text::tr("None of the methods to combine is applicable."));
  }

  /// Sees only the classes outside the fold.
  Outcome outside(std::size_t fold) {
    const Criterion criterion = options_.criterion;
    const Outcome single = *folds_.bestOutside(fold, singles_, criterion);
    Outcome chosen = single;
    for (std::size_t step = 1; step < mostSteps; ++step) {
      std::vector<Outcome> extensions;
      for (const auto& [descriptor, singles] : byDescriptor_) {
        TermSpec term = folds_.bestOutside(fold, singles, criterion)->method.terms.front();
        for (const double weight : addedWeights) {
          term.weight = weight;
          extensions.push_back(tried(extended({chosen.method.terms, options_.normalization}, term)));
        }
      }
      if (!improve(chosen, extensions, fold)) break;
    }
    // Re-ranking is too slow to try at every step, and may suit the best term alone better than the fusion.
    const auto reranked = [this](Method method) {
      method.rerank = true;
      return tried(method);
    };
    improve(chosen, std::array{reranked(single.method), reranked(chosen.method)}, fold);
    return chosen;
  }

private:
  /// Whether the best of the rivals gained enough to take the place of `chosen`.
  bool improve(Outcome& chosen, std::span<const Outcome> rivals, std::size_t fold) const {
    const auto mean = [&](const Outcome& outcome) {
      return folds_.meanOutside(fold, *outcome.evaluation, options_.criterion);
    };
    const Outcome& best = *folds_.bestOutside(fold, rivals, options_.criterion);
    if (mean(best) < mean(chosen) + leastGain) return false;
    chosen = best;
    return true;
  }

  const Outcome& tried(const Method& method) {
    Outcome& outcome = tried_[methodName(method)];
    if (!outcome.evaluation) outcome = {method, std::make_shared<const Evaluation>(scorer_.trial(method))};
    return outcome;
  }

  std::vector<Outcome> singles_;
  std::map<std::string, std::vector<Outcome>> byDescriptor_;
  /// The folds mostly take the same steps.
  std::map<std::string, Outcome> tried_;
  Scorer& scorer_;
  const Folds& folds_;
  FusionOptions options_;
};

}  // namespace

FusionSearch searchFusion(std::span<const Method> candidates, const Benchmark& benchmark,
                          const FusionOptions& options, const Progress& progress) {
  Scorer scorer(benchmark, progress.quiet());
  const Folds folds(benchmark.labels.classes().size());
  if (folds.count() < 2)
    throw Error(Text::tr("The search for the best combination needs two classes or more."));

  std::string keys;
  for (const Method& candidate : candidates) {
    if (candidate.terms.size() != 1 || candidate.rerank) {
      throw UsageError(
          Text::tr("Only single terms, such as shape or dsr:l1, can be combined, and %1 is not one.")
              .arg(methodName(candidate)));
    }
    keys += scorer.keyOf(candidate) + '\n';
  }
  const std::string key =
      fmt::format("search/{}/{}/{}/{}/{:x}", searchVersion, static_cast<int>(options.normalization),
                  scoreId(options.criterion.score), static_cast<int>(options.criterion.averaging),
                  std::hash<std::string>()(keys));

  Search search(evaluateMethods(candidates, benchmark, progress), scorer, folds, options);
  Stage stage(progress, Text::tr("Searching for the best combination"), folds.count() + 1);
  const auto searchOutside = [&](std::size_t fold) {
    Outcome chosen = search.outside(fold);
    stage.advance();
    return chosen;
  };
  const std::vector<char> name =
      fromBlob<char>(benchmark.source->derived(scorer.scoped(key + "/chosen"), [&] {
        return toBlob(methodName(searchOutside(folds.count()).method));
      }));
  return {scorer.outcomeOf(parseMethod({name.data(), name.size()})), scorer.kept(key + "/held-out", [&] {
            return folds.heldOut([&](std::size_t fold) { return *searchOutside(fold).evaluation; });
          })};
}

}  // namespace likeness
