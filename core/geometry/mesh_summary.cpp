#include "core/geometry/mesh_summary.h"

#include <bit>
#include <cmath>

namespace likeness {
namespace {

std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 32U)) * 0xd6e8feb86659fd93U;
  value = (value ^ (value >> 32U)) * 0xd6e8feb86659fd93U;
  return value ^ (value >> 32U);
}

std::uint64_t positionHash(const Vector3& position) {
  // Adding zero turns -0 into +0.
  const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value + 0.0F)}; };
  return mix(mix(bits(position.x()) << 32U | bits(position.y())) + bits(position.z()) + 1);
}

// Edges that are used an even number of times cancel in the exclusive or of their hashes, so neither welding
// nor an edge table is needed. A rim cancels with a chance of 2^-64.
bool isClosed(const Mesh& mesh) {
  std::vector<std::uint64_t> hashes(mesh.vertices.size());
  for (std::size_t i = 0; i < hashes.size(); ++i) hashes[i] = positionHash(mesh.vertices[i]);
  const auto edge = [&](std::uint32_t from, std::uint32_t to) {
    return hashes[from] == hashes[to] ? 0 : mix(hashes[from] + hashes[to]);
  };
  std::uint64_t rim = 0;
  for (const auto& [a, b, c] : mesh.triangles) rim ^= edge(a, b) ^ edge(b, c) ^ edge(c, a);
  return rim == 0;
}

}  // namespace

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

MeshSummary scaled(MeshSummary summary, double factor) {
  summary.extents *= factor;
  summary.area *= factor * factor;
  summary.volume *= factor * factor * factor;
  return summary;
}

}  // namespace likeness
