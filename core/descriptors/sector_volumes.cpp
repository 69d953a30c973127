#include <array>
#include <numeric>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/canonical_pose.h"
#include "core/geometry/histogram.h"
#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

int sectorCount(const ParameterValues& values) {
  return 6 * values["cells"] * values["cells"];
}

[[gnu::flatten]] std::vector<float> computeSectorVolumes(Analysis& analysis, const ParameterValues& values) {
  const int side = values["cells"];
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  const std::vector<Vector3>& normals = analysis.get<SurfaceSamples>(CanonicalPose::sampleCount).normals;
  const double scale = pose.transform.linear().row(0).cast<double>().norm();
  const Eigen::Matrix3f turn = pose.transform.linear() / static_cast<float>(scale);

  // Where each sample's ray leaves the cube: -1 or 1 along the face's own axis, and between along the others.
  const Points& samples = pose.samples;
  const Eigen::ArrayXf depths = samples.col(0).abs().max(samples.col(1).abs()).max(samples.col(2).abs());
  std::array<Eigen::ArrayXi, 3> cells;
  for (int axis = 0; axis < 3; ++axis) cells[axis] = binsOf(samples.col(axis) / depths * 0.5F + 0.5F, side);

  // Each sample stands for an equal patch, and the cone over that has a third of its area times its height.
  std::vector<float> volumes(sectorCount(values));
  for (int i = 0; i < CanonicalPose::sampleCount; ++i) {
    const Vector3 point = samples.row(i);
    const int axis = std::abs(point.x()) == depths[i] ? 0 : (std::abs(point.y()) == depths[i] ? 1 : 2);
    const int face = 2 * axis + (point[axis] < 0 ? 1 : 0);
    const int row = cells[axis == 2 ? 0 : axis + 1][i];
    const int column = cells[axis == 0 ? 2 : axis - 1][i];
    volumes[(face * side + row) * side + column] += point.dot(turn * normals[i]);
  }
  // A mesh that is wound inside out throughout is the same shape.
  const double patch = analysis.get<Pose>().area * scale * scale / CanonicalPose::sampleCount;
  const auto factor =
      static_cast<float>(std::copysign(patch / 3, std::accumulate(volumes.begin(), volumes.end(), 0.0)));
  for (float& volume : volumes) volume *= factor;
  return volumes;
}

}  // namespace

Descriptor sectorVolumesDescriptor() {
  return {.id = "vol",
          .name = Text::tr("Sector volumes"),
          .family = Family::Volume,
          .explanation =
              Text::tr("How much volume lies in each direction from the centre. Meant for closed meshes."),
          .parameters = {gridParameter(9, 1)},
          .invariances = {.winding = false},
          .size = sectorCount,
          .compute = computeSectorVolumes};
}

}  // namespace likeness
