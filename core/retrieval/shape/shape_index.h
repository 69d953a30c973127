#pragma once

#include <optional>

#include "core/retrieval/shape/shape_matcher.h"
#include "core/retrieval/shape/signatures.h"
#include "core/retrieval/shape/vector_index.h"

namespace likeness {

/// All that is held in memory of a large collection's shapes: the matcher, and each shape's signature and
/// scales. It is kept in the library, and new models are added to it. It does not refer to its source.
class ShapeIndex {
public:
  using Signature = VectorIndex::Vector;

  ShapeIndex(const FeatureSource& source, const std::string& key, const Progress& progress);

  [[nodiscard]] const std::shared_ptr<const ShapeMatcher>& matcher() const { return matcher_; }
  [[nodiscard]] std::vector<ShapeMatcher::ShapeScales> scalesOf(std::span<const std::size_t> rows) const;

  [[nodiscard]] Signature signatureOf(const Blob& feature) const;
  [[nodiscard]] Signature signatureOf(std::size_t row) const { return vectors_->at(itemOfRow_[row]); }

  /// Up to `count` rows with like signatures, nearest first.
  [[nodiscard]] std::vector<std::size_t> near(const Signature& signature, std::size_t count) const;
  /// The same among some rows, each of which is looked at.
  [[nodiscard]] std::vector<std::size_t> near(const Signature& signature, std::size_t count,
                                              std::span<const std::size_t> rows) const;

private:
  void fit(const Features& sample, const Progress& progress);
  /// Gives each distinct content an item, and returns a row for each item that is new.
  std::vector<std::size_t> assignItems(const FeatureSource& source);
  void add(std::span<const std::size_t> rows, const FeatureReader& read, const Progress& progress);

  std::shared_ptr<const ShapeMatcher> matcher_;
  std::optional<Signatures> signatures_;
  std::optional<VectorIndex> vectors_;
  /// By item. Those of models that have left stay until the index is made afresh.
  std::vector<std::uint64_t> contents_;
  std::vector<ShapeMatcher::ShapeScales> scales_;
  std::vector<std::uint32_t> firstRowOfItem_;

  std::vector<std::uint32_t> itemOfRow_;
  std::vector<std::uint32_t> nextRowOfItem_;
};

}  // namespace likeness
