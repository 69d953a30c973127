#include "core/geometry/decimation.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace likeness {
namespace {

void dropUnusedVertices(Mesh& mesh) {
  mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.triangles[0].data(),
                                                   3 * mesh.triangles.size(), mesh.vertices.data(),
                                                   mesh.vertices.size(), sizeof(Vector3)));
}

/// Some exporters write each face twice, once for each side.
void dropRepeatedTriangles(Mesh& mesh) {
  const auto cornerSet = [](const Triangle& t) {
    return std::pair(std::minmax({t[0], t[1], t[2]}), t[0] ^ t[1] ^ t[2]);
  };
  std::ranges::sort(mesh.triangles, {}, cornerSet);
  mesh.triangles.erase(std::ranges::unique(mesh.triangles, {}, cornerSet).begin(), mesh.triangles.end());
}

}  // namespace

Mesh decimated(const Mesh& mesh, std::size_t triangles) {
  Mesh result{mesh.vertices, mesh.triangles, mesh.origin, {}};
  if (triangles >= mesh.triangles.size()) return result;

  // Vertices at one place are joined first, or their seams would be kept.
  meshopt_generateShadowIndexBuffer(result.triangles[0].data(), mesh.triangles[0].data(),
                                    3 * mesh.triangles.size(), mesh.vertices.data(), mesh.vertices.size(),
                                    sizeof(Vector3), sizeof(Vector3));
  dropRepeatedTriangles(result);
  dropUnusedVertices(result);
  if (triangles >= result.triangles.size()) return result;

  std::vector<Triangle> kept(result.triangles.size());
  kept.resize(meshopt_simplify(kept[0].data(), result.triangles[0].data(), 3 * kept.size(),
                               result.vertices[0].data(), result.vertices.size(), sizeof(Vector3),
                               3 * triangles, 1, 0, nullptr) /
              3);
  if (kept.empty()) return result;
  result.triangles = std::move(kept);
  dropUnusedVertices(result);
  return result;
}

}  // namespace likeness
