#include "core/base/random.h"
#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/canonical_pose.h"
#include "core/geometry/histogram.h"

namespace likeness {
namespace {

/// Distances between random points of the surface, over three times their mean. An intermediate of Analysis.
struct PairDistances {
  explicit PairDistances(Analysis& analysis) : fractions(2 * count) {
    static const std::vector<std::size_t> order = Random(1).permutation(count);
    const Points& samples = analysis.get<CanonicalPose>().samples;
    Points shuffled(count + 2, 3);
    for (int axis = 0; axis < 3; ++axis) {
      for (int i = 0; i < count + 2; ++i) shuffled(i, axis) = samples(order[i % count], axis);
    }
    // Each sample is paired with the next two in that order.
    for (int gap = 1; gap <= 2; ++gap) {
      const auto squares = [&](int axis) {
        return (shuffled.col(axis).head(count) - shuffled.col(axis).segment(gap, count)).square();
      };
      fractions.segment((gap - 1) * count, count) = (squares(0) + squares(1) + squares(2)).sqrt();
    }
    fractions *= 1 / (3 * fractions.mean());
  }

  static constexpr int count = CanonicalPose::sampleCount;
  Eigen::ArrayXf fractions;
};

Descriptor distribution(std::string id, Text name, Text explanation, int bins) {
  return {.id = std::move(id),
          .name = std::move(name),
          .family = Family::Surface,
          .explanation = std::move(explanation),
          .parameters = {binsParameter(bins)},
          .size = [](const ParameterValues& values) { return values["bins"]; },
          .compute =
              [](Analysis& analysis, const ParameterValues& values) {
                return histogram(analysis.get<PairDistances>().fractions, values["bins"]);
              }};
}

}  // namespace

Descriptor fineDistributionDescriptor() {
  return distribution("sd2", Text::tr("Shape distribution"),
                      Text::tr("How far apart random points of the surface lie, in fine steps."), 128);
}

Descriptor coarseDistributionDescriptor() {
  return distribution("d2", Text::tr("Shape D2"),
                      Text::tr("How far apart random points of the surface lie, in coarser steps."), 64);
}

}  // namespace likeness
