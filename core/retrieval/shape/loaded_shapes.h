#pragma once

#include "core/retrieval/shape/shape_matcher.h"
#include "core/retrieval/term.h"

namespace likeness {

/// The shape term over features that are in memory. It unpacks a block of them when it is compared.
class LoadedShapes final : public Term {
public:
  LoadedShapes(std::shared_ptr<const Features> features, std::shared_ptr<const ShapeMatcher> matcher,
               std::vector<ShapeMatcher::ShapeScales> scales);

  [[nodiscard]] std::size_t size() const override { return features_->size(); }
  [[nodiscard]] std::vector<float> distances(const Query& query) const override;
  [[nodiscard]] Matrix matrix(const Progress& progress) const override;
  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override;
  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const override;
  [[nodiscard]] std::optional<float> alikeDistance() const override { return alikeDistanceAmong(size()); }

  /// A row for each shape of each of the probes.
  [[nodiscard]] Matrix distancesFrom(std::span<const ShapeMatcher::Probes> queries) const;

  static float alikeDistanceAmong(std::size_t models);

private:
  [[nodiscard]] std::size_t blockCount() const { return panelsFor(size()); }
  [[nodiscard]] ShapeMatcher::Block blockAt(std::size_t index) const;
  void compare(const ShapeMatcher::Probes& probes, const ShapeMatcher::Block& block, std::size_t index,
               Eigen::Ref<Matrix> rows) const;

  std::shared_ptr<const Features> features_;
  std::shared_ptr<const ShapeMatcher> matcher_;
  /// Padded to whole blocks.
  std::vector<ShapeMatcher::ShapeScales> scales_;
};

}  // namespace likeness
