#include "core/evaluation/benchmark.h"

#include <algorithm>

#include "core/evaluation/scorer.h"
#include "core/retrieval/terms.h"

namespace likeness {

std::vector<Outcome> evaluateMethods(std::span<const Method> methods, const Benchmark& benchmark,
                                     const Progress& progress, const OutcomeListener& listener) {
  // One method reports its own stages; many are counted.
  const bool counted = methods.size() > 1;
  Scorer scorer(benchmark, counted ? progress.quiet() : progress);
  benchmark.source->require(extractorsOf(methods), progress);

  Stage stage(counted ? progress : progress.quiet(), Text::tr("Scoring methods"), methods.size());
  std::vector<Outcome> outcomes;
  for (const Method& method : methods) {
    outcomes.push_back(scorer.outcomeOf(method));
    if (listener) listener(outcomes.size() - 1, outcomes.back());
    stage.advance();
  }
  return outcomes;
}

std::vector<Extractor> extractorsOf(std::span<const Method> methods) {
  std::vector<Extractor> extractors;
  for (const Method& method : methods)
    for (Extractor& extractor : extractorsOf(method))
      if (std::ranges::count(extractors, extractor.key, &Extractor::key) == 0)
        extractors.push_back(std::move(extractor));
  return extractors;
}

DistanceRows distancesOf(const Method& method, const FeatureSource& source, const Progress& progress) {
  return MethodDistances(source, progress).of(method);
}

}  // namespace likeness
