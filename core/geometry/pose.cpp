#include "core/geometry/pose.h"

#include <Eigen/Eigenvalues>

namespace likeness {
namespace {

using Solver = Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>;

Eigen::Matrix3f axesOf(const Solver& solver) {
  Eigen::Matrix3f axes = solver.eigenvectors().rowwise().reverse().transpose().cast<float>();
  axes.row(2) = axes.row(0).cross(axes.row(1));
  return axes;
}

}  // namespace

Pose::Pose(const Analysis& analysis) {
  const Mesh& mesh = analysis.mesh();
  // Moments about a point of the surface keep their precision however far away the origin is.
  const Eigen::Vector3d anchor = mesh.vertices.front().cast<double>();
  Eigen::Vector3d first = Eigen::Vector3d::Zero();
  Eigen::Matrix3d second = Eigen::Matrix3d::Zero();
  Eigen::Matrix3d normals = Eigen::Matrix3d::Zero();
  std::vector<double> areas;
  areas.reserve(mesh.triangles.size());
  for (const Triangle& triangle : mesh.triangles) {
    Eigen::Matrix<double, 3, 4, Eigen::RowMajor> points;

#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) points.col(i) = mesh.vertices[triangle[i]].cast<double>() - anchor;
    points.col(3) = points.col(0) + points.col(1) + points.col(2);
    const Eigen::Vector3d normal = (points.col(1) - points.col(0)).cross(points.col(2) - points.col(0));
    const double size = areas.emplace_back(normal.norm() / 2);
    if (size == 0) continue;
    area += size;
    first += size * points.col(3);
    // The solver reads only the lower triangles.
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
#pragma GCC unroll 3
      for (int j = 0; j <= i; ++j) {
        second(i, j) += size * points.row(i).dot(points.row(j));
        normals(i, j) += normal[i] * normal[j] * (1 / size);
      }
    }
  }

  const Eigen::Vector3d mean = first / (3 * area);
  const Solver surface(second / (12 * area) - mean * mean.transpose());
  cpca = axesOf(surface);
  npca = axesOf(Solver(normals / area));
  deviations = surface.eigenvalues().reverse().cwiseMax(0).cwiseSqrt().cast<float>();
  centroid = (anchor + mean).cast<float>();
  areaShares.reserve(areas.size());
  for (const double size : areas) areaShares.push_back(static_cast<float>(size / area));
}

}  // namespace likeness
