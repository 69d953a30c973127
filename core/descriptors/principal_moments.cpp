#include "core/descriptors/descriptor.h"
#include "core/geometry/canonical_pose.h"
#include "core/geometry/moments.h"
#include "core/geometry/pose.h"

namespace likeness {
namespace {

/// The pose makes the moments of order 0 and 1 the same for every shape.
constexpr int lowestOrder = 2;

std::vector<float> computePrincipalMoments(Analysis& analysis, const ParameterValues& values) {
  // A stray speck at an absurd distance must not overflow its powers.
  constexpr float farthest = 1e4F;
  Points centroids = triangleCentroids(analysis);
  centroids = centroids.max(-farthest).min(farthest);
  return moments(centroids, analysis.get<Pose>().areaShares, lowestOrder, values["order"]);
}

}  // namespace

Descriptor principalMomentsDescriptor() {
  return {.id = "pmom",
          .name = Text::tr("Surface moments"),
          .family = Family::Moments,
          .explanation = Text::tr("Statistical moments of how the surface is spread about the centre."),
          .parameters = {Parameter::integer("order", Text::tr("Highest order"), 5, lowestOrder, 8)},
          .invariances = {.tessellation = false},
          .size = [](const ParameterValues& values) { return momentCount(lowestOrder, values["order"]); },
          .compute = computePrincipalMoments};
}

}  // namespace likeness
