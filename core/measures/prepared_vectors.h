#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/progress.h"
#include "core/measures/measure.h"

namespace likeness {

/// A collection's feature vectors, made ready for one measure. It is immutable and cheap to copy.
///
/// Distances are finite and not negative, whatever the input: a value that is not finite counts as 0.
/// A pair's distance is the same from each of the functions here, on any number of threads.
class PreparedVectors {
public:
  /// `vectors` holds one model a row.
  PreparedVectors(const Measure& measure, const Matrix& vectors);

  [[nodiscard]] std::size_t size() const;

  /// From one query to each model. Throws Error if the query has another length.
  [[nodiscard]] std::vector<float> distances(std::span<const float> query) const;

  /// Row i holds the distances from row i of `queries`.
  [[nodiscard]] Matrix distances(const Eigen::Ref<const Matrix>& queries,
                                 const Progress& progress = {}) const;

  /// From the collection's own model `row` to each model.
  [[nodiscard]] std::vector<float> distancesFrom(std::size_t row) const;

  /// Some consecutive rows of `allPairs`.
  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const;

  /// From each model to each model, in half the time where the measure is symmetric.
  [[nodiscard]] Matrix allPairs(const Progress& progress = {}) const;

  /// Some of the vectors, in the order given, at the same distances from each other as here.
  [[nodiscard]] PreparedVectors among(std::span<const std::size_t> rows) const;

private:
  struct Data;
  explicit PreparedVectors(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace likeness
