#include "core/geometry/canonical_pose.h"

#include <algorithm>
#include <cmath>

#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

/// Six times the mean of x·|x| over a triangle at whose corners x is a, b and c.
float signedSquare(float a, float b, float c) {
  const float whole = a * (a + b) + b * (b + c) + c * (c + a);
  const float low = std::min({a, b, c});
  const float high = std::max({a, b, c});
  if (low >= 0 || high <= 0) return std::copysign(whole, low + high);
  // The plane x = 0 cuts one corner off, and that piece counts the other way.
  const float middle = std::clamp(a + b + c - low - high, low, high);
  const float lone = middle < 0 ? high : low;
  const float tip = lone * lone * (lone / (lone - middle)) * std::abs(lone / (high - low));
  return lone > 0 ? 2 * tip - whole : whole - 2 * tip;
}

}  // namespace

[[gnu::flatten]] CanonicalPose::CanonicalPose(Analysis& analysis) : samples(sampleCount, 3) {
  const Mesh& mesh = analysis.mesh();
  const Pose& pose = analysis.get<Pose>();

  // Scaling roughly first keeps squares in range, whatever the unit.
  Eigen::Matrix3f linear = pose.cpca / pose.deviations[0];
  const std::vector<Vector3>& points = analysis.get<SurfaceSamples>(sampleCount).points;
  for (int i = 0; i < sampleCount; ++i) samples.row(i) = linear * (points[i] - pose.centroid);
  const float scale = 1 / lengths(samples).mean();
  linear *= scale;
  vertices.reserve(mesh.vertices.size());
  for (const Vector3& vertex : mesh.vertices) vertices.emplace_back(linear * (vertex - pose.centroid));

  Eigen::Vector3d weight = Eigen::Vector3d::Zero();
  std::vector<char> onSurface(vertices.size());
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    if (pose.areaShares[i] == 0) continue;
    const auto [a, b, c] = corners(mesh.triangles[i]);
    for (int k = 0; k < 3; ++k) {
      weight[k] += pose.areaShares[i] * signedSquare(a[k], b[k], c[k]);
      onSurface[mesh.triangles[i][k]] = 1;
    }
  }
  const Vector3 signs = weight.unaryExpr([](double sum) { return sum < 0 ? -1.0F : 1.0F; });

  for (std::size_t i = 0; i < vertices.size(); ++i) {
    vertices[i] = vertices[i].cwiseProduct(signs);
    if (onSurface[i] == 0) continue;
    box.extend(vertices[i]);
    radius = std::max(radius, vertices[i].norm());
  }
  for (int axis = 0; axis < 3; ++axis) samples.col(axis) *= scale * signs[axis];
  transform = Eigen::Affine3f(signs.asDiagonal() * linear) * Eigen::Translation3f(-pose.centroid);
  toCube = Eigen::Translation3f(Vector3::Constant(0.5F)) * Eigen::Scaling(1 / box.sizes().maxCoeff()) *
           Eigen::Translation3f(-box.center());
}

Points triangleCentroids(Analysis& analysis) {
  const std::vector<Triangle>& triangles = analysis.mesh().triangles;
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  Points centroids(triangles.size(), 3);
  for (Eigen::Index i = 0; i < centroids.rows(); ++i) {
    const auto [a, b, c] = pose.corners(triangles[i]);
    centroids.row(i) = (a + b + c) / 3;
  }
  return centroids;
}

}  // namespace likeness
