#include "core/retrieval/shape_term.h"

#include <tbb/parallel_for.h>

#include "core/retrieval/shape_matcher.h"

namespace likeness {
namespace {

constexpr std::size_t blockSize = SymmetricMatcher::blockSize;

class ShapeTerm final : public Term {
public:
  explicit ShapeTerm(std::shared_ptr<const Features> features)
      : features_(std::move(features)), blocks_((features_->size() + blockSize - 1) / blockSize) {
    tbb::parallel_for(std::size_t{0}, blocks_.size(), [&](std::size_t block) {
      blocks_[block] = shapeBlock(std::span(*features_).subspan(block * blockSize, modelsIn(block)));
    });
  }

  [[nodiscard]] std::size_t size() const override { return features_->size(); }

  [[nodiscard]] std::vector<float> distances(const Query& query) const override {
    const ShapeProbe probe = probeOf(query);
    std::vector<float> result(size());
    tbb::parallel_for(std::size_t{0}, blocks_.size(),
                      [&](std::size_t block) { compare(probe, block, result); });
    return result;
  }

  [[nodiscard]] Matrix matrix(const Progress& progress) const override {
    Stage stage(progress, Text::tr("Comparing shapes"), blocks_.size() * (blocks_.size() + 1) / 2);
    Matrix result(size(), size());
    // The distance is symmetric, so only the lower triangle is computed.
    tbb::parallel_for(std::size_t{0}, blocks_.size(), [&](std::size_t queries) {
      std::vector<ShapeProbe> probes;
      for (std::size_t i = 0; i < modelsIn(queries); ++i) probes.push_back(probeOf(queries * blockSize + i));
      for (std::size_t block = 0; block <= queries; ++block) {
        for (std::size_t i = 0; i < probes.size(); ++i)
          compare(probes[i], block, rowOf(result, queries * blockSize + i));
        stage.advance();
      }
    });
    result.triangularView<Eigen::StrictlyUpper>() = result.transpose();
    return result;
  }

  [[nodiscard]] std::optional<float> alikeDistance() const override { return alikeShapeDistance; }

private:
  [[nodiscard]] std::size_t modelsIn(std::size_t block) const {
    return std::min(blockSize, features_->size() - block * blockSize);
  }

  [[nodiscard]] ShapeProbe probeOf(const Query& query) const {
    if (const auto* row = std::get_if<std::size_t>(&query)) return shapeProbe((*features_)[*row]);
    Analysis analysis(*std::get<std::shared_ptr<const Mesh>>(query));
    return shapeProbe(shapeExtractor().extract(analysis));
  }

  void compare(const ShapeProbe& probe, std::size_t block, std::span<float> row) const {
    const SymmetricMatcher::PerModel distances = shapeDistances(probe, blocks_[block]);
    std::copy_n(distances.begin(), modelsIn(block), row.begin() + block * blockSize);
  }

  std::shared_ptr<const Features> features_;
  std::vector<ShapeBlock> blocks_;
};

}  // namespace

std::shared_ptr<const Term> prepareShapeTerm(const FeatureSource& source, const Progress& progress) {
  return std::make_shared<const ShapeTerm>(source.features(shapeExtractor(), progress));
}

}  // namespace likeness
