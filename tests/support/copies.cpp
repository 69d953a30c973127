#include "tests/support/copies.h"

#include <fmt/format.h>

#include <string>

#include "core/base/random.h"

namespace likeness::test {

Mesh reordered(const Mesh& mesh, std::uint64_t seed) {
  Random random(seed);
  const std::vector<std::size_t> places = random.permutation(mesh.vertices.size());
  Mesh copy{mesh.vertices, {}, mesh.origin, {}};
  for (std::size_t i = 0; i < places.size(); ++i) copy.vertices[places[i]] = mesh.vertices[i];
  for (const std::size_t i : random.permutation(mesh.triangles.size())) {
    Triangle& triangle = copy.triangles.emplace_back();
    for (std::size_t k = 0; k < 3; ++k) triangle[k] = places[mesh.triangles[i][(k + i) % 3]];
  }
  return copy;
}

Mesh reexported(const Mesh& mesh) {
  const auto rounded = [](float value) { return std::stof(fmt::format("{:.5g}", value)); };
  Mesh copy{{}, {}, mesh.origin, {}};
  for (const Triangle& triangle : mesh.triangles) {
    const auto first = static_cast<std::uint32_t>(copy.vertices.size());
    for (const Vector3& corner : mesh.corners(triangle))
      copy.vertices.emplace_back(corner.unaryExpr(rounded));
    copy.triangles.push_back({first, first + 1, first + 2});
  }
  return copy;
}

Mesh mirrored(const Mesh& mesh) {
  return transformed({mesh.vertices, mesh.triangles, mesh.origin, {}},
                     Eigen::Affine3f(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
}

}  // namespace likeness::test
