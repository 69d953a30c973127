#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/cube_symmetry.h"
#include "core/descriptors/shape/direction_votes.h"
#include "core/descriptors/shape/shape_frame.h"

namespace likeness {
namespace {

constexpr int nodesAcross = 5;
constexpr int nodeCount = nodesAcross * nodesAcross * nodesAcross;
constexpr int lineCount = cubeDirections.size();

int nodeAt(const Eigen::Vector3i& place) {
  return (place.z() * nodesAcross + place.y()) * nodesAcross + place.x();
}

Eigen::VectorXf describeNormals(const ShapeFrame& frame) {
  std::array<Vector3, lineCount> lines;
  for (int line = 0; line < lineCount; ++line) lines[line] = cubeDirections[line].cast<float>().normalized();
  return countDirections({.nodes = {nodesAcross, nodesAcross, nodesAcross}, .lines = lines, .squarings = 3},
                         (frame.points.array() + 1) * ((nodesAcross - 1) / 2.0F), frame.normals,
                         Eigen::ArrayXf::Ones(frame.points.rows()));
}

std::vector<int> normalDestinations(const Eigen::Matrix3i& symmetry) {
  std::array<int, lineCount> turned{};
  for (int line = 0; line < lineCount; ++line) turned[line] = cubeLineOf(symmetry * cubeDirections[line]);
  const Eigen::Vector3i middle = Eigen::Vector3i::Constant(nodesAcross / 2);
  std::vector<int> result;
  for (int node = 0; node < nodeCount; ++node) {
    const Eigen::Vector3i place(node % nodesAcross, node / nodesAcross % nodesAcross,
                                node / (nodesAcross * nodesAcross));
    const int first = nodeAt(symmetry * (place - middle) + middle) * lineCount;
    for (const int line : turned) result.push_back(first + line);
  }
  return result;
}

}  // namespace

const ShapeChannel normalGrid{describeNormals, normalDestinations, nodeCount* lineCount, 0.27F};

}  // namespace likeness
