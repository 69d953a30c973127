#include "core/retrieval/shape_term.h"

#include <tbb/parallel_for.h>

#include <cmath>

#include "core/retrieval/shape/shape_matcher.h"

namespace likeness {
namespace {

using Block = ShapeMatcher::Block;
using Probes = ShapeMatcher::Probes;

// Holds only the features' bytes, and unpacks a block of them when it is compared.
class ShapeTerm final : public Term {
public:
  ShapeTerm(const FeatureSource& source, const Progress& progress)
      : features_(source.features(shapeExtractor(), progress)),
        matcher_(source.derived("whitening/" + shapeTermKey(),
                                [&] { return ShapeMatcher::fit(*features_, progress); })),
        scales_(fromBlob<float>(
            source.derived("scales/" + shapeTermKey(), [&] { return computeScales(progress); }))) {}

  [[nodiscard]] std::size_t size() const override { return features_->size(); }

  [[nodiscard]] std::vector<float> distances(const Query& query) const override {
    const Blob feature = featureOf(query);
    const Matrix row = toEveryModel({&feature, 1});
    return {row.data(), row.data() + row.size()};
  }

  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override {
    Matrix result(count, size());
    for (std::size_t done = 0; done < count; done += panelWidth) {
      const std::size_t next = std::min<std::size_t>(panelWidth, count - done);
      result.middleRows(done, next) = toEveryModel(std::span(*features_).subspan(first + done, next));
    }
    return result;
  }

  [[nodiscard]] Matrix matrix(const Progress& progress) const override {
    Stage stage(progress, Text::tr("Comparing shapes"), blockCount() * (blockCount() + 1) / 2);
    std::vector<Block> blocks(blockCount());
    tbb::parallel_for(std::size_t{0}, blocks.size(),
                      [&](std::size_t index) { blocks[index] = blockAt(index); });
    Matrix result(size(), size());
    // The distance is symmetric, so only the upper triangle is computed.
    tbb::parallel_for(std::size_t{0}, blocks.size(), [&](std::size_t queries) {
      const Probes probes = matcher_.probes(blocks[queries]);
      for (std::size_t index = queries; index < blocks.size(); ++index) {
        compare(probes, blocks[index], index, result.middleRows(queries * panelWidth, blocks[queries].count));
        stage.advance();
      }
    });
    result.triangularView<Eigen::StrictlyLower>() = result.transpose();
    return result;
  }

  // Shapes further apart than this are seldom of one kind. A handful of models is hardly whitened, so all
  // their distances are shorter.
  [[nodiscard]] std::optional<float> alikeDistance() const override {
    return std::lerp(0.33F, 1.0F, size() / (size() + 5.0F));
  }

private:
  [[nodiscard]] std::size_t blockCount() const { return (size() + panelWidth - 1) / panelWidth; }

  [[nodiscard]] Block blockAt(std::size_t index) const {
    const auto rest = std::span(*features_).subspan(index * panelWidth);
    return matcher_.block(rest.first(std::min<std::size_t>(panelWidth, rest.size())));
  }

  [[nodiscard]] Blob computeScales(const Progress& progress) const {
    std::vector<float> scales(blockCount() * scalesPerBlock);
    tbb::parallel_for(std::size_t{0}, blockCount(), [&](std::size_t index) {
      progress.check();
      ShapeMatcher::Scales::Map(&scales[index * scalesPerBlock]) = matcher_.scales(blockAt(index));
    });
    return toBlob(scales);
  }

  [[nodiscard]] Blob featureOf(const Query& query) const {
    if (const auto* row = std::get_if<std::size_t>(&query)) return (*features_)[*row];
    Analysis analysis(*std::get<std::shared_ptr<const Mesh>>(query));
    return shapeExtractor().extract(analysis);
  }

  [[nodiscard]] Matrix toEveryModel(std::span<const Blob> queries) const {
    const Probes probes = matcher_.probes(matcher_.block(queries));
    Matrix result(queries.size(), size());
    tbb::parallel_for(std::size_t{0}, blockCount(),
                      [&](std::size_t index) { compare(probes, blockAt(index), index, result); });
    return result;
  }

  void compare(const Probes& probes, const Block& block, std::size_t index, Eigen::Ref<Matrix> rows) const {
    const auto scales = ShapeMatcher::Scales::Map(&scales_[index * scalesPerBlock]);
    rows.middleCols(index * panelWidth, block.count) =
        ShapeMatcher::distances(probes, block, scales).leftCols(block.count);
  }

  static constexpr std::size_t scalesPerBlock = ShapeMatcher::Scales::SizeAtCompileTime;

  std::shared_ptr<const Features> features_;
  ShapeMatcher matcher_;
  std::vector<float> scales_;
};

}  // namespace

std::shared_ptr<const Term> prepareShapeTerm(const FeatureSource& source, const Progress& progress) {
  return std::make_shared<const ShapeTerm>(source, progress);
}

std::string shapeTermKey() {
  // The number rises whenever matching gives other results from the same features.
  return shapeExtractor().key + "/matched/1";
}

}  // namespace likeness
