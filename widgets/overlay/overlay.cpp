#include "widgets/overlay/overlay.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/retrieval/duplicates/comparison.h"

namespace likeness {
namespace {

/// A stray speck must not wash out the rest, and rounding errors must not look like differences.
float topOfScale(const Comparison& comparison) {
  float top = 0.005F * comparison.size;
  for (std::vector<float> deviations : {comparison.queryDeviations, comparison.matchDeviations}) {
    const auto percentile = deviations.begin() + std::ssize(deviations) * 99 / 100;
    std::ranges::nth_element(deviations, percentile);
    top = std::max(top, *percentile);
  }
  return top;
}

std::shared_ptr<const Drawable> painted(const Mesh& source, const Eigen::Affine3f& transform,
                                        const std::vector<float>& deviations, float top,
                                        const Progress& progress) {
  Mesh mesh = transformed({source.vertices, source.triangles, source.origin, {}}, transform);
  for (const float deviation : deviations)
    mesh.appearance.vertexColours.push_back(deviationColour(deviation / top));
  return std::make_shared<const Drawable>(makeDrawable(mesh, progress));
}

}  // namespace

Overlay overlayOf(const LoadedExhibit& query, const LoadedExhibit& match, const OverlayOptions& options,
                  const Progress& progress) {
  CompareOptions request{.mirroring = options.mirroring};
  if (options.trueSize) request.scale = unitRatio(query.metresPerUnit, match.metresPerUnit);
  const Comparison result = compare(query.mesh, match.mesh, request, progress);
  const float top = topOfScale(result);

  const Scene alone = sideBySide(query, nullptr, Posing::Upright, progress);
  Pane pane = alone.panes.front();
  const Eigen::Affine3f placement = pane.figures.front().placement;
  pane.figures = {
      {painted(query.mesh, Eigen::Affine3f::Identity(), result.queryDeviations, top, progress), placement},
      {painted(match.mesh, result.alignment.transform, result.matchDeviations, top, progress), placement}};
  pane.title =
      QCoreApplication::translate("Overlay", "%1 and %2").arg(query.exhibit.name, match.exhibit.name);
  QStringList remarks;
  if (result.alignment.mirrored) remarks << QCoreApplication::translate("Overlay", "Mirrored");
  if (options.trueSize && !(query.metresPerUnit && match.metresPerUnit)) {
    remarks << QCoreApplication::translate("Overlay", "Taken to share a unit");
  }
  pane.remark = remarks.join(" · ");
  return {makeScene({pane}, alone.home), result.mean, result.maximum, top, result.size};
}

Colour deviationColour(float share) {
  constexpr std::array<Colour, 4> stops = {{{200, 220, 234}, {250, 204, 92}, {228, 96, 48}, {132, 24, 84}}};
  const float position = std::clamp(share, 0.0F, 1.0F) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  Colour colour;
  for (std::size_t k = 0; k < colour.size(); ++k) {
    colour[k] = static_cast<std::uint8_t>(std::lerp(stops[below][k], stops[below + 1][k], position - below));
  }
  return colour;
}

}  // namespace likeness
