#include "core/geometry/revolution.h"

#include <Eigen/Eigenvalues>

#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

constexpr int sampleCount = 1024;
using Column = Eigen::Array<float, sampleCount, 1>;
using Vectors = Eigen::Matrix<float, Eigen::Dynamic, 3>;

/// The sine of the angle by which a normal may miss the axis and still half count.
constexpr float slack = 0.15F;

struct Axis {
  Vector3 direction;
  Vector3 point = Vector3::Zero();
};

/// Samples about the centroid, at unit size.
class NormalLines {
public:
  NormalLines(const SurfaceSamples& samples, const Pose& pose) {
    const float scale = 1 / pose.deviations.stableNorm();
    for (int i = 0; i < sampleCount; ++i) {
      const Vector3 point = scale * (samples.points[i] - pose.centroid);
      points_.row(i) = point;
      normals_.row(i) = samples.normals[i];
      moments_.row(i) = point.cross(samples.normals[i]);
    }
  }

  /// For each sample, from 1 if its normal meets the axis to 0 if it passes far from it.
  [[nodiscard]] Column agreement(const Axis& axis) const {
    const Column miss = times(moments_, axis.direction) + times(normals_, axis.point.cross(axis.direction));
    const Column squaredRadius = (points_.col(0).array() - axis.point.x()).square() +
                                 (points_.col(1).array() - axis.point.y()).square() +
                                 (points_.col(2).array() - axis.point.z()).square() -
                                 times(points_, axis.direction).square();
    return (1 + (miss.square() / (slack * slack * squaredRadius.max(1e-6F))).square()).inverse();
  }

  [[nodiscard]] float roundness(const Axis& axis) const {
    const Column sideways = 1 - times(normals_, axis.direction).square();
    return (agreement(axis) * sideways).sum() / (sideways.sum() + 0.01F * sampleCount);
  }

  /// One step of reweighted least squares.
  [[nodiscard]] Axis refit(const Axis& axis) const {
    const Column weights = agreement(axis);
    const auto products = [&](const Vectors& a, const Vectors& b) {
      Eigen::Matrix3f sums;
      for (int i = 0; i < 9; ++i)
        sums(i / 3, i % 3) = (weights * a.col(i / 3).array() * b.col(i % 3).array()).sum();
      return sums;
    };
    const Eigen::Matrix3f mixed = products(normals_, moments_);
    const Eigen::Matrix3f toMoment =
        -(products(normals_, normals_) + Eigen::Matrix3f::Identity()).inverse() * mixed;
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3f> solver;
    solver.computeDirect(products(moments_, moments_) + mixed.transpose() * toMoment);
    const Vector3 direction = solver.eigenvectors().col(0);
    return {direction, direction.cross(toMoment * direction)};
  }

private:
  static Column times(const Vectors& rows, const Vector3& v) {
    return rows.col(0) * v.x() + rows.col(1) * v.y() + rows.col(2) * v.z();
  }

  Vectors points_{sampleCount, 3};
  Vectors normals_{sampleCount, 3};
  Vectors moments_{sampleCount, 3};
};

}  // namespace

Revolution::Revolution(Analysis& analysis) {
  const Pose& pose = analysis.get<Pose>();
  const NormalLines lines(analysis.get<SurfaceSamples>(sampleCount), pose);

  Axis best{pose.cpca.row(0)};
  const auto consider = [&](const Axis& axis) {
    const float share = lines.roundness(axis);
    if (share <= roundness) return;
    roundness = share;
    best = axis;
  };
  for (int k = 0; k < 3; ++k) {
    consider(lines.refit({pose.cpca.row(k)}));
    consider(lines.refit({pose.npca.row(k)}));
  }
  for (int step = 0; step < 4; ++step) best = lines.refit(best);
  roundness = lines.roundness(best);
  direction = best.direction;
  point = pose.centroid + pose.deviations.stableNorm() * best.point;
}

}  // namespace likeness
