#include "core/geometry/cube_views.h"

#include "core/geometry/canonical_pose.h"

namespace likeness {

Eigen::Matrix3f lookingAlong(int axis) {
  Eigen::Matrix3f turn = Eigen::Matrix3f::Zero();
  for (int row = 0; row < 3; ++row) turn(row, (axis + 1 + row) % 3) = 1;
  return turn;
}

CubeViews::CubeViews(Analysis& analysis, int size) {
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  std::vector<Projection> views;
  for (int axis = 0; axis < 3; ++axis) {
    const Projection posedView =
        Projection(Vector3(size, size, 1).asDiagonal() * lookingAlong(axis)) * pose.toCube;
    views.push_back(posedView * pose.transform);
    centroids.emplace_back(posedView.translation().head<2>());
  }
  images = rasterise(analysis.mesh(), views, {.size = size});
}

}  // namespace likeness
