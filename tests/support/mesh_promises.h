#pragma once

#include <algorithm>

#include "core/geometry/mesh.h"

namespace likeness::test {

/// Whether all that Mesh and Appearance promise holds.
inline bool keepsPromises(const Mesh& mesh) {
  std::vector<bool> used(mesh.vertices.size());
  double area = 0;
  for (const Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t vertex : triangle) {
      if (vertex >= used.size() || !mesh.vertices[vertex].allFinite()) return false;
      used[vertex] = true;
    }
    const auto [a, b, c] = mesh.corners(triangle);
    area += (b - a).cast<double>().cross((c - a).cast<double>()).norm();
  }
  const Appearance& look = mesh.appearance;
  const auto complete = [](const auto& list, const auto& owners) {
    return list.empty() || list.size() == owners.size();
  };
  return area > 0 && mesh.origin.allFinite() && std::find(used.begin(), used.end(), false) == used.end() &&
         complete(look.vertexColours, mesh.vertices) && complete(look.textureCoordinates, mesh.triangles) &&
         complete(look.triangleMaterials, mesh.triangles) &&
         std::ranges::all_of(look.triangleMaterials,
                             [&](std::uint32_t i) { return i < look.materials.size(); });
}

}  // namespace likeness::test
