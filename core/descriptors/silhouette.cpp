#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/cube_views.h"
#include "core/geometry/fourier.h"
#include "core/geometry/histogram.h"

namespace likeness {
namespace {

constexpr int directionCount = 256;

/// The distance, in pixels, to the farthest covered point along a ray.
float reach(const DepthImage& image, int size, const Eigen::Vector2f& from,
            const Eigen::Vector2f& direction) {
  float exit = 2.0F * size;
  for (int axis = 0; axis < 2; ++axis) {
    if (direction[axis] != 0)
      exit = std::min(exit, ((direction[axis] > 0 ? size : 0) - from[axis]) / direction[axis]);
  }
  // One step for each row or column, so that the ray cannot jump over a thin part.
  const float stride = 1 / direction.cwiseAbs().maxCoeff();
  const auto steps = static_cast<int>(std::lround(exit / stride));
  for (int step = 0; step < steps; ++step) {
    const float distance = exit - (step + 0.5F) * stride;
    const int x = std::clamp(static_cast<int>(from.x() + distance * direction.x()), 0, size - 1);
    const int y = std::clamp(static_cast<int>(from.y() + distance * direction.y()), 0, size - 1);
    if (image.covered(y * size + x)) return distance + stride / 2;
  }
  return 0;
}

/// The outline of each of the three views, as distances from the centroid. An intermediate of Analysis.
struct Contours {
  Contours(Analysis& analysis, int size) {
    const CubeViews& views = analysis.get<CubeViews>(size);
    for (int i = 0; i < directionCount; ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * (i + 0.5F) / directionCount;
      const Eigen::Vector2f direction(std::cos(angle), std::sin(angle));
      for (int view = 0; view < 3; ++view)
        distances[view][i] = reach(views.images[view], size, views.centroids[view], direction);
    }
  }

  std::array<std::array<float, directionCount>, 3> distances{};
};

std::vector<float> computeSilhouette(Analysis& analysis, const ParameterValues& values) {
  std::vector<float> result;
  for (const auto& contour : analysis.get<Contours>(values["resolution"]).distances) {
    const std::vector<float> spectrum =
        fourierMagnitudes(contour, directionCount, {.limit = values["coefficients"] - 1});
    result.insert(result.end(), spectrum.begin(), spectrum.end());
  }
  return scaledToSum(result);
}

}  // namespace

Descriptor silhouetteDescriptor() {
  return {.id = "sil",
          .name = Text::tr("Silhouettes"),
          .family = Family::View,
          .explanation = Text::tr("The outline of the object from the front, the side and the top."),
          .parameters = {imageParameter(), contourParameter(100)},
          .size = [](const ParameterValues& values) { return 3 * values["coefficients"]; },
          .compute = computeSilhouette};
}

}  // namespace likeness
