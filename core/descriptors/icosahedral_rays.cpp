#include <algorithm>
#include <numbers>

#include "core/descriptors/descriptor.h"
#include "core/geometry/extent.h"

namespace likeness {
namespace {

using Face = std::array<Vector3, 3>;

/// Its corners are the cyclic shifts of (0, ±1, ±φ), and those less than a right angle apart are joined.
std::vector<Face> icosahedron() {
  std::vector<Vector3> corners;
  for (int i = 0; i < 12; ++i) {
    Vector3 corner = Vector3::Zero();
    corner[(i / 4 + 1) % 3] = (i & 1) != 0 ? -1 : 1;
    corner[(i / 4 + 2) % 3] = (i & 2) != 0 ? -std::numbers::phi_v<float> : std::numbers::phi_v<float>;
    corners.push_back(corner.normalized());
  }
  const auto joined = [&](int a, int b) { return corners[a].dot(corners[b]) > 0; };
  std::vector<Face> faces;
  for (int a = 0; a < 12; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) {
        if (joined(a, b) && joined(b, c) && joined(c, a))
          faces.push_back({corners[a], corners[b], corners[c]});
      }
    }
  }
  return faces;
}

/// One of each opposite pair of the subdivided icosahedron's vertices.
std::vector<Vector3> axes(int subdivisions) {
  std::vector<Face> faces = icosahedron();
  for (int level = 0; level < subdivisions; ++level) {
    std::vector<Face> finer;
    for (const auto& [a, b, c] : faces) {
      const Vector3 ab = (a + b).normalized();
      const Vector3 bc = (b + c).normalized();
      const Vector3 ca = (c + a).normalized();
      finer.insert(finer.end(), {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }
    faces = std::move(finer);
  }
  std::vector<Vector3> result;
  for (const Face& face : faces) {
    for (const Vector3& corner : face) {
      const auto parallel = [&](const Vector3& axis) { return std::abs(axis.dot(corner)) > 0.999F; };
      if (std::ranges::none_of(result, parallel)) result.push_back(corner);
    }
  }
  return result;
}

}  // namespace

Descriptor icosahedralRaysDescriptor() {
  return {.id = "iray",
          .name = Text::tr("Rays"),
          .family = Family::Extent,
          .explanation =
              Text::tr("How far the surface reaches from the centre along a few evenly spread directions."),
          .parameters = {Parameter::integer("subdivisions", Text::tr("Subdivisions of the icosahedron"), 1, 0,
                                            3)},
          .size = [](const ParameterValues& values) { return (10 << 2 * values["subdivisions"]) + 2; },
          .compute =
              [](Analysis& analysis, const ParameterValues& values) {
                return extentsAlong(analysis, axes(values["subdivisions"]));
              }};
}

}  // namespace likeness
