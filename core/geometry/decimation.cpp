#include "core/geometry/decimation.h"

#include <meshoptimizer.h>

namespace likeness {
namespace {

void dropUnusedVertices(Mesh& mesh) {
  mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.triangles[0].data(),
                                                   3 * mesh.triangles.size(), mesh.vertices.data(),
                                                   mesh.vertices.size(), sizeof(Vector3)));
}

}  // namespace

Mesh decimated(const Mesh& mesh, std::size_t triangles) {
  Mesh result{mesh.vertices, mesh.triangles, mesh.origin, {}};
  if (triangles >= mesh.triangles.size()) return result;

  // Vertices at one place are joined first, or their seams would be kept.
  const std::size_t corners = 3 * mesh.triangles.size();
  meshopt_generateShadowIndexBuffer(result.triangles[0].data(), mesh.triangles[0].data(), corners,
                                    mesh.vertices.data(), mesh.vertices.size(), sizeof(Vector3),
                                    sizeof(Vector3));
  dropUnusedVertices(result);

  std::vector<Triangle> kept(mesh.triangles.size());
  kept.resize(meshopt_simplify(kept[0].data(), result.triangles[0].data(), corners, result.vertices[0].data(),
                               result.vertices.size(), sizeof(Vector3), 3 * triangles, 1, 0, nullptr) /
              3);
  if (kept.empty()) return result;
  result.triangles = std::move(kept);
  dropUnusedVertices(result);
  return result;
}

}  // namespace likeness
