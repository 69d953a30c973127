#include "core/descriptors/shape/shape_frame.h"

#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

constexpr int sampleCount = 8192;
// An axis is stretched as if it were at least this share of the longest, so that a sheet stays a sheet.
constexpr float leastExtent = 0.05F;

}  // namespace

ShapeFrame::ShapeFrame(Analysis& analysis, const Eigen::Matrix3f& axes)
    : mesh(analysis.mesh()), rotation(axes), points(sampleCount, 3), normals(sampleCount, 3) {
  const Vector3 centroid = analysis.get<Pose>().centroid;
  const auto& samples = analysis.get<SurfaceSamples>(sampleCount);
  for (int i = 0; i < sampleCount; ++i) {
    points.row(i) = rotation * (samples.points[i] - centroid);
    normals.row(i) = rotation * samples.normals[i];
  }

  const Eigen::Array3f low = points.colwise().minCoeff();
  const Eigen::Array3f high = points.colwise().maxCoeff();
  const Eigen::Array3f half = (high - low) / 2;
  const float longest = half.maxCoeff();
  const Vector3 centre = low + half;
  const Vector3 stretch = (half / longest).max(leastExtent).sqrt().inverse() / longest;
  for (int axis = 0; axis < 3; ++axis)
    points.col(axis) = (points.col(axis).array() - centre[axis]) * stretch[axis];
  toCube.linear() = stretch.asDiagonal() * rotation;
  toCube.translation() = -(toCube.linear() * centroid) - stretch.cwiseProduct(centre);
  toCube.makeAffine();
}

}  // namespace likeness
