#include "core/geometry/mesh.h"

#include <utility>

namespace likeness {

Eigen::AlignedBox3f bounds(const Mesh& mesh) {
  Eigen::AlignedBox3f box;
  for (const Vector3& vertex : mesh.vertices) box.extend(vertex);
  return box;
}

Mesh transformed(Mesh mesh, const Eigen::Affine3f& transform) {
  for (Vector3& vertex : mesh.vertices) vertex = transform * vertex;
  if (transform.linear().cast<double>().determinant() < 0) {
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
    for (auto& corners : mesh.appearance.textureCoordinates) std::swap(corners[1], corners[2]);
  }
  return mesh;
}

void append(Mesh& mesh, const Mesh& part) {
  const auto offset = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
  for (const auto& [a, b, c] : part.triangles) mesh.triangles.push_back({a + offset, b + offset, c + offset});
}

}  // namespace likeness
