#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// Normals for shading: smooth across gentle edges and sharp at creases, however the mesh is wound and
/// whether or not its triangles share vertices. The mesh must outlive it.
class SmoothNormals {
public:
  explicit SmoothNormals(const Mesh& mesh);

  /// Of unit length, at the triangle's corners, on the side from which it is wound anticlockwise.
  [[nodiscard]] std::array<Vector3, 3> of(std::uint32_t triangle) const;

private:
  struct Corner {
    std::uint32_t triangle;
    float weight;
  };

  const Mesh* mesh_;
  std::vector<Vector3> faceNormals_;
  /// For each vertex, the number that it shares with all others at the same place.
  std::vector<std::uint32_t> places_;
  /// The corners at place i are those from `starts_[i]` to `starts_[i + 1]`.
  std::vector<std::uint32_t> starts_;
  std::vector<Corner> corners_;
};

}  // namespace likeness
