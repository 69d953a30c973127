#pragma once

#include <Eigen/Core>
#include <array>
#include <span>

namespace likeness {

/// A grid whose nodes count how much surface faces along each of some lines.
struct VotingGrid {
  static constexpr int mostLines = 16;

  /// Nodes along each axis. The last may be 1, for a flat grid.
  std::array<int, 3> nodes;
  /// Unit vectors. A normal votes for each by a power of their cosine, so its sign does not matter.
  std::span<const Eigen::Vector3f> lines;
  /// The cosine is squared this many times.
  int squarings = 3;
};

/// Spreads each sample's vote linearly over the nodes around it. `places` are in nodes, from 0. The number
/// of samples is a multiple of 16. Returns the root of each count, ordered by z, y, x and line.
Eigen::VectorXf countDirections(const VotingGrid& grid, const Eigen::MatrixX3f& places,
                                const Eigen::MatrixX3f& normals, const Eigen::ArrayXf& votes);

}  // namespace likeness
