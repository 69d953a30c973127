#pragma once

#include <Eigen/Core>
#include <array>

namespace likeness {

inline constexpr int axisOrderCount = 6;
inline constexpr int axisFlipCount = 8;
inline constexpr int cubeSymmetryCount = axisOrderCount * axisFlipCount;

/// Symmetry `order * 8 + flips` of the cube reorders the axes, then negates axis k where bit k of `flips`
/// is set. Symmetry 0 is the identity. Half of the 48 are reflections.
inline Eigen::Matrix3i cubeSymmetry(int index) {
  constexpr std::array<std::array<int, 3>, axisOrderCount> orders{
      {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
  Eigen::Matrix3i matrix = Eigen::Matrix3i::Zero();
  for (int axis = 0; axis < 3; ++axis) {
    matrix(axis, orders[index / axisFlipCount][axis]) = (index >> axis & 1) != 0 ? -1 : 1;
  }
  return matrix;
}

/// The three axes and the six face diagonals. The cube's symmetries map these lines onto each other.
inline const std::array<Eigen::Vector3i, 9> cubeDirections{
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 1, 1}, {0, 1, -1}, {1, 0, 1}, {1, 0, -1}, {1, 1, 0}, {1, -1, 0}}};

/// Which of `cubeDirections` is parallel to `direction`.
inline int cubeLineOf(const Eigen::Vector3i& direction) {
  int line = 0;
  while (cubeDirections[line] != direction && cubeDirections[line] != -direction) ++line;
  return line;
}

}  // namespace likeness
