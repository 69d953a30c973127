#include <numbers>

#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/direction_votes.h"
#include "core/descriptors/shape/shape_frame.h"

namespace likeness {
namespace {

constexpr int heightNodes = 11;
constexpr int radiusNodes = 4;
// The ways in which the wall can face within the profile's plane. One more entry takes the surface that
// faces around the axis, as handles do.
constexpr int slopes = 6;
constexpr int nodeLength = slopes + 1;
constexpr int nodesPerAxis = heightNodes * radiusNodes;

Eigen::VectorXf describeAxis(const ShapeFrame& frame, int axis) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  const Eigen::ArrayXf x = frame.points.col(u).array() - frame.points.col(u).mean();
  const Eigen::ArrayXf y = frame.points.col(v).array() - frame.points.col(v).mean();
  const Eigen::ArrayXf radius = (x.square() + y.square() + 1e-12F).sqrt();
  const auto height = frame.points.col(axis).array();

  // Outward, along the axis and around it.
  Eigen::MatrixX3f normals(radius.size(), 3);
  normals.col(0) = (frame.normals.col(u).array() * x + frame.normals.col(v).array() * y) / radius;
  normals.col(1) = frame.normals.col(axis);
  normals.col(2) = (frame.normals.col(v).array() * x - frame.normals.col(u).array() * y) / radius;
  std::array<Vector3, nodeLength> lines;
  for (int k = 0; k < slopes; ++k) {
    const float angle = k * std::numbers::pi_v<float> / slopes;
    lines[k] = {std::cos(angle), std::sin(angle), 0};
  }
  lines[slopes] = Vector3::UnitZ();

  // Every profile fills the grid: the other channels see its proportions.
  const Eigen::ArrayXf across = (radius * (0.5F / std::sqrt(radius.square().mean()))).min(1);
  Eigen::MatrixX3f places(radius.size(), 3);
  places.col(0) = across * (radiusNodes - 1);
  places.col(1) = (height * (1 / std::max(height.abs().maxCoeff(), 1e-3F)) + 1) * ((heightNodes - 1) / 2.0F);
  // A narrow neck has little surface, but as much of the outline as the belly.
  return countDirections({.nodes = {radiusNodes, heightNodes, 1}, .lines = lines, .squarings = 4}, places,
                         normals, (across + 0.15F).inverse());
}

Eigen::VectorXf describeProfiles(const ShapeFrame& frame) {
  Eigen::VectorXf result(3 * nodesPerAxis * nodeLength);
  result << describeAxis(frame, 0), describeAxis(frame, 1), describeAxis(frame, 2);
  return result;
}

std::vector<int> profileDestinations(const Eigen::Matrix3i& symmetry) {
  std::vector<int> result;
  for (int axis = 0; axis < 3; ++axis) {
    int target = 0;
    symmetry.col(axis).cwiseAbs().maxCoeff(&target);
    const bool upsideDown = symmetry(target, axis) < 0;
    for (int node = 0; node < nodesPerAxis; ++node) {
      const int row = upsideDown ? heightNodes - 1 - node / radiusNodes : node / radiusNodes;
      const int first = (target * nodesPerAxis + row * radiusNodes + node % radiusNodes) * nodeLength;
      for (int k = 0; k < slopes; ++k) result.push_back(first + (upsideDown ? (slopes - k) % slopes : k));
      result.push_back(first + slopes);
    }
  }
  return result;
}

}  // namespace

const ShapeChannel axialProfiles{describeProfiles, profileDestinations, 3 * nodesPerAxis* nodeLength, 0.19F};

}  // namespace likeness
