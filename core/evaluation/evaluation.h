#pragma once

#include <functional>
#include <vector>

#include "core/base/labels.h"
#include "core/base/matrix.h"
#include "core/base/progress.h"
#include "core/evaluation/scores.h"

namespace likeness {

/// Whether every query or every class weighs the same in a mean.
enum class Averaging { ByQuery, ByClass };

/// How one method does on one labelled collection.
struct Evaluation {
  /// In the order of `Labels::queries()`.
  std::vector<Scores> queries;
  /// In the order of `Labels::classes()`.
  std::vector<Performance> classes;
  /// How many of `queries` each class has.
  std::vector<std::size_t> classSizes;

  [[nodiscard]] Performance overall(Averaging averaging = Averaging::ByQuery) const;
  /// What `overall` is the mean of: one value for each query, or for each class.
  [[nodiscard]] std::vector<float> values(Score score, Averaging averaging = Averaging::ByQuery) const;
  /// Pools another collection's queries and classes, after these.
  void append(const Evaluation& other);
};

/// The distances from some consecutive rows to every row. Called from several threads at once.
using DistanceRows = std::function<Matrix(std::size_t first, std::size_t count)>;

/// `distances` must outlive the result.
DistanceRows rowsOf(const Matrix& distances);

/// Throws Error, saying how to get some, if the labels give no queries.
void requireQueries(const Labels& labels);

/// Calls `visit` from several threads, with each query's index in `Labels::queries()` and its distances.
void forEachQuery(const DistanceRows& distances, const Labels& labels, const Progress& progress,
                  const std::function<void(std::size_t index, std::span<const float> distances)>& visit);

/// In the order of `Labels::queries()`. Unlike an `Evaluation`, it has each query's own curve.
std::vector<Performance> scoreQueries(const DistanceRows& distances, const Labels& labels, Protocol protocol,
                                      const Progress& progress = {});

/// Scores every query, holding only a few rows for each thread. Throws Error if there are no queries.
Evaluation evaluate(const DistanceRows& distances, const Labels& labels, Protocol protocol,
                    const Progress& progress = {});

/// The Random baseline.
Evaluation evaluateChance(const Labels& labels, Protocol protocol);

}  // namespace likeness
