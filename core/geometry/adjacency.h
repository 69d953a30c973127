#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// Which triangles meet, once vertices at the same place are welded.
/// Corner 3t + k is corner k of triangle t, and also stands for the edge that it faces.
struct Adjacency {
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  explicit Adjacency(const Mesh& mesh);

  /// The corner `steps` further round the same triangle.
  static std::uint32_t around(std::uint32_t corner, std::uint32_t steps) {
    return corner / 3 * 3 + (corner + steps) % 3;
  }

  /// Each corner's vertex: the first of the mesh that lies at its place.
  std::vector<std::uint32_t> vertices;
  /// The corner that faces the same edge from the other side. `none` unless exactly two triangles share it.
  std::vector<std::uint32_t> opposites;
  /// Set for a triangle that has two corners at one place, or repeats an earlier one. These meet nothing.
  std::vector<char> redundant;
};

/// For each triangle, 1 if its winding is right and -1 if it should be reversed, so that neighbours agree and
/// each connected piece encloses a positive volume about its own centroid.
std::vector<std::int8_t> outwardSigns(const Mesh& mesh, const Adjacency& adjacency);

}  // namespace likeness
