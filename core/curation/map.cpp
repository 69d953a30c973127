#include "core/curation/map.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/curation/affinities.h"
#include "core/curation/quad_tree.h"

namespace likeness {
namespace {

using Vector2 = Eigen::Vector2f;
using Layout = std::vector<Vector2>;

constexpr int embeddingSteps = 400;
constexpr int spacingSteps = 60;

Eigen::Map<Eigen::Array2Xf> asArray(Layout& layout) {
  return {layout.front().data(), 2, std::ssize(layout)};
}

/// The gradient of t-SNE's cost, with the repulsion of far cells taken together (van der Maaten, 2014).
Layout gradientOf(const Layout& layout, const Affinities& affinities, float exaggeration) {
  constexpr float squaredOpening = 0.7F;
  const QuadTree tree(layout);
  Layout pulls(layout.size());
  Layout pushes(layout.size());
  std::vector<float> crowding(layout.size());
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, layout.size(), 128), [&](const auto& range) {
    for (const std::uint32_t row : std::span(tree.order()).subspan(range.begin(), range.size())) {
      const Vector2& here = layout[row];
      Vector2 pull = Vector2::Zero();
      for (const auto& [other, weight] : affinities[row]) {
        const Vector2 offset = here - layout[other];
        pull += weight / (1 + offset.squaredNorm()) * offset;
      }
      Vector2 push = Vector2::Zero();
      float sum = -1;  // The walk meets the point itself.
      tree.walk([&](const QuadTree::Cell& cell) {
        const Vector2 offset = here - cell.centre;
        const float squared = offset.squaredNorm();
        if (cell.squaredSize > squaredOpening * squared) return true;
        const float closeness = 1 / (1 + squared);
        sum += cell.count * closeness;
        push += cell.count * closeness * closeness * offset;
        return false;
      });
      pulls[row] = pull;
      pushes[row] = push;
      crowding[row] = sum;
    }
  });
  // Summed in row order, so that the thread count cannot change it.
  const auto meanCrowding =
      static_cast<float>(std::accumulate(crowding.begin(), crowding.end(), 1e-9) / layout.size());
  asArray(pulls) = exaggeration * asArray(pulls) - asArray(pushes) / meanCrowding;
  return pulls;
}

Layout embed(const Affinities& affinities, Stage& stage) {
  constexpr int earlySteps = 100;
  constexpr float momentum = 0.8F;
  Random random(1);
  Layout layout(affinities.size());
  auto points = asArray(layout);
  for (float& coordinate : points.reshaped()) coordinate = 0.01F * random.normal();

  Eigen::Array2Xf velocity = Eigen::Array2Xf::Zero(2, points.cols());
  Eigen::Array2Xf gains = velocity + 1;
  for (int step = 0; step < embeddingSteps; ++step) {
    // At first attraction rules, and whole neighbourhoods find their places.
    const float exaggeration = step < earlySteps ? 6 : 1;
    Layout slopes = gradientOf(layout, affinities, exaggeration);
    const auto gradient = asArray(slopes);
    gains = (gradient * velocity < 0).select(gains + 0.2F, gains * 0.8F).max(0.01F);
    velocity = momentum * velocity - gains * gradient / exaggeration;
    points += velocity;
    // Small collections shrink under exaggeration, and must not collapse to a point.
    points.colwise() -= points.rowwise().mean().eval();
    points *= std::max(0.01F / std::max(points.abs().maxCoeff(), 1e-20F), 1.0F);
    stage.advance();
  }
  return layout;
}

/// Turns the widest direction to x, and draws in the islands that repulsion has left far out at sea.
void frame(Layout& layout) {
  auto points = asArray(layout);
  const float angle = std::atan2(2 * (points.row(0) * points.row(1)).sum(),
                                 (points.row(0).square() - points.row(1).square()).sum()) /
                      2;
  const float radius = std::max(std::sqrt(points.square().sum() / layout.size()), 1e-20F);
  const Eigen::Matrix2f turn = Eigen::Rotation2Df(-angle).toRotationMatrix() / radius;
  // In units of the gap between models, this radius leaves most of the map empty, so that groups stand apart.
  const float size = 1.15F * std::sqrt(static_cast<float>(layout.size()));
  for (Vector2& point : layout) {
    point = turn * point;
    point *= size / std::sqrt(std::sqrt(1 + point.squaredNorm() / 2));
  }
}

/// Pushes apart the models that are less than 1 from each other, as copies always are.
void makeRoom(Layout& layout, Stage& stage) {
  Random random(2);
  for (float& coordinate : asArray(layout).reshaped()) coordinate += random.uniform(-0.01F, 0.01F);
  for (int step = 0; step < spacingSteps; ++step) {
    const QuadTree tree(layout);
    Layout moved = layout;
    tbb::parallel_for(std::size_t{0}, layout.size(), [&](std::size_t row) {
      Vector2 push = Vector2::Zero();
      tree.walk([&](const QuadTree::Cell& cell) {
        const Vector2 offset = layout[row] - cell.centre;
        const float distance = offset.norm();
        if (cell.count == 1 && distance < 1) push += (1 - distance) * offset.normalized();
        return distance < 1 + std::sqrt(cell.squaredSize);
      });
      moved[row] += 0.5F * push / std::max(push.norm(), 1.0F);
    });
    layout = std::move(moved);
    stage.advance();
  }
}

std::vector<MapPoint> compute(const Ranker& ranker, const Progress& progress) {
  constexpr float perplexity = 16;
  std::vector<MapPoint> map(ranker.size());
  if (map.size() < 2) return map;
  Stage stage(progress, Text::tr("Laying out the map"), embeddingSteps + spacingSteps);
  Layout layout = embed(affinitiesOf(ranker, perplexity), stage);
  frame(layout);
  makeRoom(layout, stage);
  std::ranges::transform(layout, map.begin(), [](const Vector2& at) { return MapPoint{at.x(), at.y()}; });
  return map;
}

}  // namespace

std::vector<MapPoint> layOutMap(const Ranker& ranker, const Method& method, const FeatureSource& source,
                                const Progress& progress) {
  // The number rises whenever the layout changes.
  return fromBlob<MapPoint>(source.derived("map/1/" + rankingKeyOf(method, source),
                                           [&] { return toBlob(compute(ranker, progress)); }));
}

double mapAgreement(std::span<const MapPoint> map, std::span<const std::string> labels) {
  Layout layout(map.size());
  std::ranges::transform(map, layout.begin(), [](const MapPoint& at) { return Vector2(at.x, at.y); });
  const QuadTree tree(layout);
  double labelled = 0;
  double agreeing = 0;
  for (std::uint32_t row = 0; row < layout.size(); ++row) {
    if (labels[row].empty()) continue;
    Neighbour best{row, HUGE_VALF};
    tree.walk([&](const QuadTree::Cell& cell) {
      const float distance = (layout[row] - layout[cell.point]).norm();
      if (cell.point != row && distance < best.distance) best = {cell.point, distance};
      return distance < best.distance + std::sqrt(cell.squaredSize);
    });
    ++labelled;
    agreeing += best.row != row && labels[best.row] == labels[row] ? 1 : 0;
  }
  return agreeing / std::max(labelled, 1.0);
}

}  // namespace likeness
