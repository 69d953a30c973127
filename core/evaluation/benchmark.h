#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/descriptors/feature_source.h"
#include "core/evaluation/evaluation.h"
#include "core/retrieval/method.h"

namespace likeness {

/// A labelled collection, and the rules that methods are scored by on it.
struct Benchmark {
  std::shared_ptr<const FeatureSource> source;
  Labels labels;
  Protocol protocol = Protocol::Psb;
};

struct Outcome {
  Method method;
  /// Null if the method is not applicable.
  std::shared_ptr<const Evaluation> evaluation;
  /// Why it is not.
  std::string reason = {};
  /// The method's name, or that of something else that was scored, such as "Random".
  std::string name = {};
};

/// Told of each outcome as it is ready, with its place in the result. Calls come from the thread that asked.
using OutcomeListener = std::function<void(std::size_t index, const Outcome& outcome)>;

/// Scores each method. The source keeps the outcomes, so asking again is immediate, and a cancelled run
/// resumes.
std::vector<Outcome> evaluateMethods(std::span<const Method> methods, const Benchmark& benchmark,
                                     const Progress& progress = {}, const OutcomeListener& listener = {});

/// The features that the methods need, each once.
std::vector<Extractor> extractorsOf(std::span<const Method> methods);

/// The distances that a method ranks by, for going through many queries: a whole matrix if that is small,
/// else rows computed on demand. For a few queries, ask a `Ranker`.
DistanceRows distancesOf(const Method& method, const FeatureSource& source, const Progress& progress = {});

}  // namespace likeness
