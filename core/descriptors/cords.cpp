#include <limits>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/canonical_pose.h"
#include "core/geometry/histogram.h"

namespace likeness {
namespace {

enum class Votes { Area, Vertex, Triangle };
enum Quantity { Length, FirstAngle, SecondAngle };

/// Lines from the centroid to the surface. An intermediate of Analysis.
struct Cords {
  Cords(Analysis& analysis, Votes votes) {
    const CanonicalPose& pose = analysis.get<CanonicalPose>();
    if (votes == Votes::Area) {
      measure(pose.samples, pose.radius);
    } else if (votes == Votes::Vertex) {
      measure(Eigen::Array3Xf::Map(pose.vertices.front().data(), 3, std::ssize(pose.vertices)).transpose());
    } else {
      measure(triangleCentroids(analysis));
    }
  }

  void measure(const Points& ends, float longest = 0) {
    const Eigen::ArrayXf cords = lengths(ends).max(std::numeric_limits<float>::min());
    fractions[Length] = cords / std::max(longest, cords.maxCoeff());
    fractions[FirstAngle] = halfTurns(ends.col(0) / cords);
    fractions[SecondAngle] = halfTurns(ends.col(1) / cords);
  }

  /// Each quantity, as a share of the most that it can be.
  std::array<Eigen::ArrayXf, 3> fractions;
};

Descriptor cordHistograms(std::string id, Text name, Text explanation,
                          const std::vector<Quantity>& quantities, int bins) {
  const auto compute = [quantities](Analysis& analysis, const ParameterValues& values) {
    const Cords& cords = analysis.get<Cords>(static_cast<Votes>(values["votes"]));
    std::vector<float> result;
    for (const Quantity quantity : quantities) {
      const std::vector<float> part = histogram(cords.fractions[quantity], values["bins"]);
      result.insert(result.end(), part.begin(), part.end());
    }
    return result;
  };
  const Parameter votes = Parameter::choice("votes", Text::tr("Cords lead to"),
                                            {{"area", Text::tr("Points spread evenly by area")},
                                             {"vertex", Text::tr("Vertices")},
                                             {"triangle", Text::tr("Centres of triangles")}});
  return {.id = std::move(id),
          .name = std::move(name),
          .family = Family::Extent,
          .explanation = std::move(explanation),
          .parameters = {binsParameter(bins), votes},
          .size = [count = static_cast<int>(quantities.size())](
                      const ParameterValues& values) { return count * values["bins"]; },
          .compute = compute};
}

}  // namespace

Descriptor coarseCordsDescriptor() {
  return cordHistograms(
      "cor", Text::tr("Cords"),
      Text::tr("The lengths and angles of lines from the centre to the surface, in coarse steps."),
      {Length, FirstAngle, SecondAngle}, 10);
}

Descriptor cordLengthsDescriptor() {
  return cordHistograms("cord1", Text::tr("Cord lengths"),
                        Text::tr("How far the surface lies from the centre."), {Length}, 64);
}

Descriptor firstCordAnglesDescriptor() {
  return cordHistograms("cord2", Text::tr("Cord angles to axis 1"),
                        Text::tr("At what angles to the longest axis the surface lies."), {FirstAngle}, 64);
}

Descriptor secondCordAnglesDescriptor() {
  return cordHistograms("cord3", Text::tr("Cord angles to axis 2"),
                        Text::tr("At what angles to the second longest axis the surface lies."),
                        {SecondAngle}, 64);
}

Descriptor fineCordsDescriptor() {
  return cordHistograms(
      "cord", Text::tr("Cord histogram"),
      Text::tr("The lengths and angles of lines from the centre to the surface, in fine steps."),
      {Length, FirstAngle, SecondAngle}, 64);
}

}  // namespace likeness
