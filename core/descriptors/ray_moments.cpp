#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/extent.h"
#include "core/geometry/moments.h"

namespace likeness {
namespace {

std::vector<float> computeRayMoments(Analysis& analysis, const ParameterValues& values) {
  const ExtentFunction& function = analysis.get<ExtentFunction>(values["rays"]);
  const Eigen::ArrayXf weights = function.solidAngles * function.extents;
  return moments(function.directions, {weights.data(), weights.data() + weights.size()}, 1, values["order"]);
}

}  // namespace

Descriptor rayMomentsDescriptor() {
  return {.id = "rmom",
          .name = Text::tr("Ray moments"),
          .family = Family::Moments,
          .explanation = Text::tr("Statistical moments of how far the surface reaches in every direction."),
          .parameters = {Parameter::integer("order", Text::tr("Highest order"), 11, 1, 16), raysParameter()},
          .size = [](const ParameterValues& values) { return momentCount(1, values["order"]); },
          .compute = computeRayMoments};
}

}  // namespace likeness
