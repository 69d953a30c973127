#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/cube_symmetry.h"
#include "core/descriptors/shape/shape_frame.h"

namespace likeness {
namespace {

constexpr int side = 5;
constexpr int nodeCount = side * side * side;
constexpr int lineCount = cubeDirections.size();

// One value a direction, padded to whole vectors.
using Facing = Eigen::Array<float, 12, 1>;

int nodeAt(const Eigen::Vector3i& place) {
  return (place.z() * side + place.y()) * side + place.x();
}

Eigen::VectorXf describe(const ShapeFrame& frame) {
  Eigen::Matrix<float, Facing::RowsAtCompileTime, 3> directions = decltype(directions)::Zero();
  for (int line = 0; line < lineCount; ++line)
    directions.row(line) = cubeDirections[line].cast<float>().normalized();

  std::vector<Facing> nodes(nodeCount, Facing::Zero());
  for (Eigen::Index i = 0; i < frame.points.rows(); ++i) {
    Facing facing =
        (directions * frame.normals.row(i).transpose()).array().square().max(1e-6F).square().square();
    facing *= 1 / std::max(facing.sum(), 1e-9F);
    const Eigen::Array3f place = (frame.points.row(i).array() + 1) * ((side - 1) / 2.0F);
    const Eigen::Array3i low = place.cast<int>().min(side - 2);
    const Eigen::Array3f toward = (place - low.cast<float>()).max(0).min(1);
    Facing* node = &nodes[nodeAt(low)];
    for (int z = 0; z < 2; ++z) {
      for (int y = 0; y < 2; ++y) {
        const float share = (z == 0 ? 1 - toward.z() : toward.z()) * (y == 0 ? 1 - toward.y() : toward.y());
        node[nodeAt({0, y, z})] += share * (1 - toward.x()) * facing;
        node[nodeAt({1, y, z})] += share * toward.x() * facing;
      }
    }
  }

  Eigen::VectorXf result(nodeCount * lineCount);
  for (int node = 0; node < nodeCount; ++node)
    result.segment<lineCount>(node * lineCount) = nodes[node].head<lineCount>().sqrt();
  return result;
}

std::vector<int> destinations(const Eigen::Matrix3i& symmetry) {
  std::array<int, lineCount> turned{};
  for (int line = 0; line < lineCount; ++line) turned[line] = cubeLineOf(symmetry * cubeDirections[line]);
  const Eigen::Vector3i middle = Eigen::Vector3i::Constant(side / 2);
  std::vector<int> result;
  for (int node = 0; node < nodeCount; ++node) {
    const Eigen::Vector3i place(node % side, node / side % side, node / (side * side));
    const int first = nodeAt(symmetry * (place - middle) + middle) * lineCount;
    for (const int line : turned) result.push_back(first + line);
  }
  return result;
}

}  // namespace

const ShapeChannel normalGrid{describe, destinations, nodeCount* lineCount, 0.27F};

}  // namespace likeness
