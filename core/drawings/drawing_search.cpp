#include "core/drawings/drawing_search.h"

#include <tbb/parallel_for.h>

#include "core/base/rows.h"
#include "core/retrieval/calibration.h"
#include "core/retrieval/shape/panel.h"

namespace likeness {
namespace {

// Silhouettes further apart than this are seldom of one kind of object.
constexpr float alikeDistance = 0.4F;
// A drawing may lean a little, by so many radians, and a model's up and front are not known.
constexpr std::array leans{0.0F, -0.05F, 0.05F};
constexpr int variantCount = 4 * leans.size();

Eigen::Vector2f flipsOf(int variant) {
  return {(variant & 1) != 0 ? -1 : 1, (variant & 2) != 0 ? -1 : 1};
}

struct BestView {
  float distance = 0;
  Eigen::Matrix3f camera;
};

BestView bestView(const Panel& variants, const Blob& feature) {
  const auto views = fromBlob<SilhouetteView>(feature);
  Matrix values(views.size(), silhouetteLength);
  for (std::size_t i = 0; i < views.size(); ++i) {
    const std::array<std::uint8_t, silhouetteLength> bytes = views[i].values;
    std::ranges::copy(bytes, rowOf(values, i).begin());
  }
  Panel cosines(views.size(), panelWidth);
  multiply(values, variants, cosines);
  for (Eigen::Index i = 0; i < values.rows(); ++i) cosines.row(i) /= std::max(values.row(i).norm(), 1.0F);

  Eigen::Index view = 0;
  Eigen::Index variant = 0;
  const float cosine = cosines.maxCoeff(&view, &variant);
  // A mirrored silhouette is that of the object turned around.
  const Eigen::Vector2f flips = flipsOf(variant);
  return {
      std::sqrt(std::max(2 - 2 * cosine, 0.0F)),
      Vector3(flips.x(), flips.y(), flips.prod()).asDiagonal() * Eigen::Matrix3f(views[view].camera.data())};
}

}  // namespace

DrawingResult searchByDrawing(const Mask& outline, const FeatureSource& source, const SearchOptions& options,
                              const Progress& progress) {
  const Extractor extractor = silhouettesExtractor();
  source.require({&extractor, 1}, progress);
  const FeatureReader read = source.reader(extractor, progress);
  Panel variants = Panel::Zero(silhouetteLength, panelWidth);
  tbb::parallel_for(0, variantCount, [&](int variant) {
    variants.col(variant) = describeSilhouette(
        outline, flipsOf(variant).asDiagonal() * Eigen::Rotation2Df(leans[variant / 4]).matrix());
  });
  std::vector<std::size_t> rows = rowRange(0, source.size());
  if (options.admits) std::erase_if(rows, std::not_fn(options.admits));
  // A large collection's silhouettes would not fit in memory together.
  constexpr std::size_t modelsAtOnce = 16;
  std::vector<float> distances(rows.size());
  tbb::parallel_for(std::size_t{0}, rows.size(), modelsAtOnce, [&](std::size_t place) {
    progress.check();
    for (const Blob& feature :
         read(std::span(rows).subspan(place, std::min(modelsAtOnce, rows.size() - place))))
      distances[place++] = bestView(variants, feature).distance;
  });

  const Calibration calibration(alikeDistance);
  DrawingResult result;
  for (const auto& [row, distance] : nearestAmong(distances, rows, options.count)) {
    result.found.matches.push_back({row, distance, calibration.similarity(distance)});
    result.cameras.push_back(bestView(variants, read(std::array{std::size_t{row}}).front()).camera);
  }
  result.found.nothingClose =
      !result.found.matches.empty() && !calibration.isClose(result.found.matches[0].distance);
  return result;
}

}  // namespace likeness
