#pragma once

#include <list>
#include <memory>
#include <string>

#include "core/evaluation/benchmark.h"

namespace likeness {

/// Gives the distances of one method after another. It remembers the latest normalised matrices, because a
/// study fuses the same few terms in many combinations.
class MethodDistances {
public:
  MethodDistances(const FeatureSource& source, Progress progress);

  /// Throws NotApplicable. The result does not refer to this.
  [[nodiscard]] DistanceRows of(const Method& method);

private:
  Matrix matrixOf(const Method& method);

  std::shared_ptr<const Matrix> normalizedMatrix(TermSpec term, Normalization normalization);

  const FeatureSource& source_;
  Progress progress_;
  std::shared_ptr<const FeatureSource> remembering_;

  /// By name, the latest first.
  std::list<std::pair<std::string, std::shared_ptr<const Matrix>>> recent_;
};

/// Scores one method after another on a benchmark, which must outlive it.
class Scorer {
public:
  Scorer(const Benchmark& benchmark, const Progress& progress);

  /// The source keeps the result.
  [[nodiscard]] Outcome outcomeOf(const Method& method);
  /// For one of many trials, which are not worth keeping. Throws NotApplicable.
  [[nodiscard]] Evaluation trial(const Method& method);

  /// An evaluation that the source keeps. `key` names all that it depends on besides the benchmark.
  [[nodiscard]] Evaluation kept(const std::string& key, const std::function<Evaluation()>& compute) const;

  /// Names all that a method's distances depend on besides the models.
  [[nodiscard]] std::string keyOf(const Method& method) const;
  /// A key for derived data that depends on the benchmark and on what `key` names.
  [[nodiscard]] std::string scoped(const std::string& key) const { return scope_ + key; }

private:
  const Benchmark& benchmark_;
  Progress progress_;
  MethodDistances distances_;
  std::string scope_;
};

}  // namespace likeness
