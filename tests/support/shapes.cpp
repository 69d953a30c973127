#include "tests/support/shapes.h"

#include <cmath>
#include <numbers>

#include "core/base/random.h"

namespace likeness::test {

Mesh box(const Vector3& size) {
  Mesh mesh;
  for (int corner = 0; corner < 8; ++corner) {
    const Vector3 side(corner & 1, (corner >> 1) & 1, (corner >> 2) & 1);
    mesh.vertices.emplace_back((side.array() - 0.5F) * size.array());
  }
  mesh.triangles = {{0, 2, 1}, {1, 2, 3}, {4, 5, 6}, {5, 7, 6}, {0, 1, 4}, {1, 5, 4},
                    {2, 6, 3}, {3, 6, 7}, {0, 4, 2}, {2, 4, 6}, {1, 3, 5}, {3, 7, 5}};
  return mesh;
}

Mesh sphere(int rings) {
  const auto bands = static_cast<std::uint32_t>(rings);
  const std::uint32_t around = 2 * bands;
  const float step = std::numbers::pi_v<float> / rings;
  Mesh mesh;
  mesh.vertices = {Vector3::UnitZ(), -Vector3::UnitZ()};
  for (std::uint32_t ring = 1; ring < bands; ++ring) {
    for (std::uint32_t i = 0; i < around; ++i) {
      const float radius = std::sin(ring * step);
      mesh.vertices.emplace_back(radius * std::cos(i * step), radius * std::sin(i * step),
                                 std::cos(ring * step));
    }
  }
  const auto at = [&](std::uint32_t ring, std::uint32_t i) -> std::uint32_t {
    if (ring == 0) return 0;
    return ring == bands ? 1 : 2 + (ring - 1) * around + i % around;
  };
  for (std::uint32_t ring = 0; ring < bands; ++ring) {
    for (std::uint32_t i = 0; i < around; ++i) {
      if (ring + 1 < bands) mesh.triangles.push_back({at(ring, i), at(ring + 1, i), at(ring + 1, i + 1)});
      if (ring > 0) mesh.triangles.push_back({at(ring, i), at(ring + 1, i + 1), at(ring, i + 1)});
    }
  }
  return mesh;
}

Mesh lopsided() {
  Mesh mesh = box({4, 1.5F, 1});
  append(mesh, transformed(box({1, 2, 0.6F}), Eigen::Affine3f(Eigen::Translation3f(1.3F, 1.8F, 0.1F))));
  append(mesh, transformed(box({0.7F, 0.5F, 1.2F}), Eigen::Affine3f(Eigen::Translation3f(-1, 0.3F, 1.15F))));
  return mesh;
}

Eigen::Affine3f randomSimilarity(std::uint64_t seed) {
  Random random(seed);
  const Eigen::Translation3f shift{random.uniform(-5, 5), random.uniform(-5, 5), random.uniform(-5, 5)};
  const float scale = std::pow(10.0F, random.uniform(-1, 1));
  return shift * random.rotation() * Eigen::Scaling(scale);
}

}  // namespace likeness::test
