#include "core/geometry/mesh_summary.h"

#include <cmath>

#include "core/geometry/adjacency.h"
#include "core/geometry/winding.h"

namespace likeness {

MeshSummary summarise(const Mesh& mesh) {
  if (mesh.triangles.empty()) return {};
  const Eigen::AlignedBox3d box = bounds(mesh).cast<double>();
  // About the centre, an open mesh's volume does not depend on where it stands.
  const Eigen::Vector3d centre = box.center();
  double twiceArea = 0;
  double sixVolumes = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    const Eigen::Vector3d first = mesh.vertices[a].cast<double>();
    const Eigen::Vector3d normal =
        (mesh.vertices[b].cast<double>() - first).cross(mesh.vertices[c].cast<double>() - first);
    twiceArea += normal.norm();
    sixVolumes += normal.dot(first - centre);
  }
  return {.triangles = mesh.triangles.size(),
          .area = twiceArea / 2,
          .volume = std::abs(sixVolumes) / 6,
          .closed = isClosed(mesh),
          .extents = box.sizes()};
}

MeshSummary summariseObject(const Mesh& mesh) {
  MeshSummary summary = summarise(mesh);
  if (!repeatsTriangles(mesh) && (!summary.closed || isClosedAndOriented(mesh))) return summary;

  const Adjacency adjacency(mesh);
  Mesh mended;
  mended.vertices = mesh.vertices;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i)
    if (adjacency.redundant[i] == 0) mended.triangles.push_back(mesh.triangles[i]);
  // A consistent winding is trusted, since the wall of a cavity faces inward on purpose. Which side of a
  // two-sided surface was listed first is mere chance.
  const bool twoSided = 2 * mended.triangles.size() <= mesh.triangles.size();
  if (twoSided || !isClosedAndOriented(mended)) {
    const std::vector<std::int8_t> signs = outwardSigns(mended, Adjacency(mended));
    for (std::size_t i = 0; i < signs.size(); ++i)
      if (signs[i] < 0) std::swap(mended.triangles[i][1], mended.triangles[i][2]);
  }
  summary = summarise(mended);
  summary.triangles = mesh.triangles.size();
  // Where the sides cannot be told apart, there is no volume to give.
  summary.closed = isClosedAndOriented(mended);
  return summary;
}

MeshSummary scaled(MeshSummary summary, double factor) {
  summary.extents *= factor;
  summary.area *= factor * factor;
  summary.volume *= factor * factor * factor;
  return summary;
}

}  // namespace likeness
