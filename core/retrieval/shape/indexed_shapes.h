#pragma once

#include "core/retrieval/shape/loaded_shapes.h"
#include "core/retrieval/shape/shape_index.h"

namespace likeness {

/// The shape term over a large collection. Features stay in the library: a search reads and compares only
/// those of the candidates that signatures suggest, and an exhaustive one streams them all.
class IndexedShapes final : public Term {
public:
  IndexedShapes(const FeatureSource& source, const std::string& key, const Progress& progress);

  [[nodiscard]] std::size_t size() const override { return size_; }
  [[nodiscard]] std::vector<float> distances(const Query& query) const override;
  [[nodiscard]] Matrix matrix(const Progress& progress) const override;
  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override;
  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const override;
  [[nodiscard]] std::optional<float> alikeDistance() const override;

  [[nodiscard]] std::vector<Neighbour> shortlist(const Query& query, std::size_t count,
                                                 const Admits& admits) const override;
  [[nodiscard]] bool isIndexed() const override { return true; }
  [[nodiscard]] std::vector<std::size_t> lookalikes(std::size_t row, std::size_t count) const override;

private:
  [[nodiscard]] Blob featureOf(const Query& query) const;
  [[nodiscard]] LoadedShapes load(std::span<const std::size_t> rows) const;
  /// A row for each query, and a column for each of `rows`.
  [[nodiscard]] Matrix compare(std::span<const ShapeMatcher::Probes> queries,
                               std::span<const std::size_t> rows) const;

  std::size_t size_;
  ShapeIndex index_;
  FeatureReader read_;
};

}  // namespace likeness
