#include <numbers>
#include <span>

#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/shape_frame.h"

namespace likeness {
namespace {

constexpr int heights = 11;
constexpr int radii = 4;
// The ways in which the wall can face within the profile's plane. One more entry takes the surface that
// faces around the axis, as handles do.
constexpr int slopes = 6;
constexpr int nodeLength = slopes + 1;
constexpr int nodesPerAxis = heights * radii;

using Facing = Eigen::Array<float, 8, 1>;

void describeAxis(const ShapeFrame& frame, int axis, std::span<Facing> nodes) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  const Eigen::ArrayXf x = frame.points.col(u).array() - frame.points.col(u).mean();
  const Eigen::ArrayXf y = frame.points.col(v).array() - frame.points.col(v).mean();
  const Eigen::ArrayXf radius = (x.square() + y.square() + 1e-12F).sqrt();
  const Eigen::ArrayXf outward =
      (frame.normals.col(u).array() * x + frame.normals.col(v).array() * y) / radius;
  const auto upward = frame.normals.col(axis).array();
  const auto height = frame.points.col(axis).array();

  // Every profile fills the grid: the other channels see its proportions.
  const Eigen::ArrayXf across = (radius / (2 * std::sqrt(radius.square().mean()))).min(1);
  const Eigen::ArrayXf column = across * (radii - 1);
  const Eigen::ArrayXf row = (height / std::max(height.abs().maxCoeff(), 1e-3F) + 1) * ((heights - 1) / 2.0F);
  // A narrow neck has little surface, but as much of the outline as the belly.
  const Eigen::ArrayXf votes = (across + 0.15F).inverse();

  Facing cosines = Facing::Zero();
  Facing sines = Facing::Zero();
  for (int k = 0; k < slopes; ++k) {
    cosines[k] = std::cos(k * std::numbers::pi_v<float> / slopes);
    sines[k] = std::sin(k * std::numbers::pi_v<float> / slopes);
  }
  Facing around = Facing::Zero();
  around[slopes] = 1;
  for (Eigen::Index i = 0; i < votes.size(); ++i) {
    const float inPlane = std::min(outward[i] * outward[i] + upward[i] * upward[i], 1.0F);
    // The floor keeps high powers of small numbers from becoming denormal, which is slow.
    const Facing nearness =
        (outward[i] * cosines + upward[i] * sines).square().max(1e-3F).square().square().square();
    const Facing facing = votes[i] * (nearness * (inPlane / nearness.sum()) + around * (1 - inPlane));
    const int low = std::min(static_cast<int>(row[i]), heights - 2);
    const int inner = std::min(static_cast<int>(column[i]), radii - 2);
    const Facing upper = facing * (row[i] - low);
    const float out = column[i] - inner;
    Facing* node = &nodes[low * radii + inner];
    node[0] += (facing - upper) * (1 - out);
    node[1] += (facing - upper) * out;
    node[radii] += upper * (1 - out);
    node[radii + 1] += upper * out;
  }
}

Eigen::VectorXf describe(const ShapeFrame& frame) {
  std::vector<Facing> nodes(3 * nodesPerAxis, Facing::Zero());
  for (int axis = 0; axis < 3; ++axis)
    describeAxis(frame, axis, std::span(nodes).subspan(axis * nodesPerAxis));
  Eigen::VectorXf result(nodes.size() * nodeLength);
  for (std::size_t i = 0; i < nodes.size(); ++i)
    result.segment<nodeLength>(i * nodeLength) = nodes[i].head<nodeLength>().max(0).sqrt();
  return result;
}

std::vector<int> destinations(const Eigen::Matrix3i& symmetry) {
  std::vector<int> result;
  for (int axis = 0; axis < 3; ++axis) {
    int target = 0;
    symmetry.col(axis).cwiseAbs().maxCoeff(&target);
    const bool upsideDown = symmetry(target, axis) < 0;
    for (int node = 0; node < nodesPerAxis; ++node) {
      const int row = upsideDown ? heights - 1 - node / radii : node / radii;
      const int first = (target * nodesPerAxis + row * radii + node % radii) * nodeLength;
      for (int k = 0; k < slopes; ++k) result.push_back(first + (upsideDown ? (slopes - k) % slopes : k));
      result.push_back(first + slopes);
    }
  }
  return result;
}

}  // namespace

const ShapeChannel axialProfiles{describe, destinations, 3 * nodesPerAxis* nodeLength, 0.19F};

}  // namespace likeness
