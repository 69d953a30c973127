#include "core/descriptors/shape/shape_frame.h"

#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

constexpr int sampleCount = 8192;
// An axis is stretched as if it were at least this share of the longest, so that a sheet stays a sheet.
constexpr float leastExtent = 0.05F;

// The samples about the centroid, laid out once for all frames so that they turn a vector at a time.
struct SampleColumns {
  explicit SampleColumns(Analysis& analysis) : points(sampleCount, 3), normals(sampleCount, 3) {
    const Vector3 centroid = analysis.get<Pose>().centroid;
    const auto& samples = analysis.get<SurfaceSamples>(sampleCount);
    for (int axis = 0; axis < 3; ++axis) {
      for (int i = 0; i < sampleCount; ++i) {
        points(i, axis) = samples.points[i][axis] - centroid[axis];
        normals(i, axis) = samples.normals[i][axis];
      }
    }
  }

  Eigen::MatrixX3f points;
  Eigen::MatrixX3f normals;
};

Eigen::MatrixX3f turned(const Eigen::MatrixX3f& rows, const Eigen::Matrix3f& rotation) {
  Eigen::MatrixX3f result(rows.rows(), 3);
  for (int axis = 0; axis < 3; ++axis) {
    result.col(axis) =
        rotation(axis, 0) * rows.col(0) + rotation(axis, 1) * rows.col(1) + rotation(axis, 2) * rows.col(2);
  }
  return result;
}

}  // namespace

ShapeFrame::ShapeFrame(Analysis& analysis, const Eigen::Matrix3f& rotation) : mesh(analysis.mesh()) {
  const Vector3 centroid = analysis.get<Pose>().centroid;
  const auto& samples = analysis.get<SampleColumns>();
  points = turned(samples.points, rotation);
  normals = turned(samples.normals, rotation);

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
