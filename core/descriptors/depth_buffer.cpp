#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/cube_views.h"
#include "core/geometry/fourier.h"
#include "core/geometry/histogram.h"

namespace likeness {
namespace {

FrequencyWindow depthWindow(const ParameterValues& values) {
  return {.dimensions = 2, .limit = values["frequency"], .shape = FrequencyWindow::Shape::Diamond};
}

std::vector<float> computeDepthBuffer(Analysis& analysis, const ParameterValues& values) {
  const int size = values["resolution"];
  std::vector<float> result;
  Eigen::ArrayXf nearness;
  const auto addFace = [&] {
    const std::vector<float> spectrum =
        fourierMagnitudes({nearness.data(), nearness.data() + nearness.size()}, size, depthWindow(values));
    result.insert(result.end(), spectrum.begin(), spectrum.end());
  };
  for (const DepthImage& image : analysis.get<CubeViews>(size).images) {
    // An empty pixel is infinitely far from either side, so it becomes 0.
    nearness = Eigen::ArrayXf::Map(image.front.data(), size * size).max(0);
    addFace();
    nearness = (1 - Eigen::ArrayXf::Map(image.back.data(), size * size)).max(0);
    addFace();
  }
  return scaledToSum(result);
}

}  // namespace

Descriptor depthBufferDescriptor() {
  return {.id = "dbf",
          .name = Text::tr("Depth buffers"),
          .family = Family::View,
          .explanation = Text::tr("The coarse relief of the object, seen from its six sides."),
          .parameters = {imageParameter(), depthFrequencyParameter(8)},
          .size = [](const ParameterValues& values) { return 6 * depthWindow(values).size(); },
          .compute = computeDepthBuffer};
}

}  // namespace likeness
