#include "core/retrieval/shape/loaded_shapes.h"

#include <tbb/parallel_for.h>

#include <cmath>

#include "core/base/rows.h"

namespace likeness {

LoadedShapes::LoadedShapes(std::shared_ptr<const Features> features,
                           std::shared_ptr<const ShapeMatcher> matcher,
                           std::vector<ShapeMatcher::ShapeScales> scales)
    : features_(std::move(features)), matcher_(std::move(matcher)), scales_(std::move(scales)) {
  scales_.resize(blockCount() * panelWidth);
}

std::vector<float> LoadedShapes::distances(const Query& query) const {
  const auto member = memberOf(query);
  const Matrix row = distancesFrom(
      matcher_->probes(Features{member ? (*features_)[*member] : shapeFeatureOf(*std::get<1>(query))}));
  return {row.data(), row.data() + row.size()};
}

Matrix LoadedShapes::rows(std::size_t first, std::size_t count) const {
  return distancesFrom(matcher_->probes(std::span(*features_).subspan(first, count)));
}

Matrix LoadedShapes::matrix(const Progress& progress) const {
  Stage stage(progress, Text::tr("Comparing shapes"), blockCount() * (blockCount() + 1) / 2);
  std::vector<ShapeMatcher::Block> blocks(blockCount());
  tbb::parallel_for(std::size_t{0}, blocks.size(),
                    [&](std::size_t index) { blocks[index] = blockAt(index); });
  Matrix result(size(), size());
  // The distance is symmetric, so only the upper triangle is computed.
  tbb::parallel_for(std::size_t{0}, blocks.size(), [&](std::size_t queries) {
    const ShapeMatcher::Probes probes = matcher_->probes(blocks[queries]);
    for (std::size_t index = queries; index < blocks.size(); ++index) {
      compare(probes, blocks[index], index, result.middleRows(queries * panelWidth, blocks[queries].count));
      stage.advance();
    }
  });
  result.triangularView<Eigen::StrictlyLower>() = result.transpose();
  return result;
}

std::shared_ptr<const Term> LoadedShapes::among(std::span<const std::size_t> rows) const {
  return std::make_shared<const LoadedShapes>(std::make_shared<const Features>(picked(*features_, rows)),
                                              matcher_, picked(scales_, rows));
}

Matrix LoadedShapes::distancesFrom(std::span<const ShapeMatcher::Probes> queries) const {
  Matrix result(ShapeMatcher::countOf(queries), size());
  tbb::parallel_for(std::size_t{0}, blockCount(), [&](std::size_t index) {
    const ShapeMatcher::Block block = blockAt(index);
    for (std::size_t i = 0; i < queries.size(); ++i)
      compare(queries[i], block, index, result.middleRows(i * panelWidth, queries[i].count()));
  });
  return result;
}

// Shapes further apart than this are seldom of one kind. A handful of models is hardly whitened, so all their
// distances are shorter.
float LoadedShapes::alikeDistanceAmong(std::size_t models) {
  return std::lerp(0.33F, 1.0F, models / (models + 5.0F));
}

ShapeMatcher::Block LoadedShapes::blockAt(std::size_t index) const {
  return matcher_->block(panelOf(*features_, index));
}

void LoadedShapes::compare(const ShapeMatcher::Probes& probes, const ShapeMatcher::Block& block,
                           std::size_t index, Eigen::Ref<Matrix> rows) const {
  ShapeMatcher::Scales scales;
  for (int lane = 0; lane < panelWidth; ++lane)
    std::ranges::copy(scales_[index * panelWidth + lane], scales.col(lane).begin());
  rows.middleCols(index * panelWidth, block.count) =
      ShapeMatcher::distances(probes, block, scales).leftCols(block.count);
}

}  // namespace likeness
