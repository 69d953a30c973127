#include "widgets/render/probes.h"

#include <limits>

namespace likeness {
namespace {

using Corners = std::array<Vector3, 3>;

template <class Visit>
void forEachTriangle(const Pane& pane, Visit visit) {
  for (const Figure& figure : pane.figures) {
    for (const Patch& patch : figure.drawable->still) {
      const auto corner = [&](std::size_t i) -> Vector3 {
        return figure.placement * patch.positions[patch.indices[i]];
      };
      for (std::size_t i = 0; i < patch.indices.size(); i += 3)
        visit(Corners{corner(i), corner(i + 1), corner(i + 2)});
    }
  }
}

/// How far along the line it passes through the triangle, from either side.
std::optional<float> crossing(const Line& line, const Corners& corners) {
  const Vector3 a = corners[0] - line.origin();
  const Vector3 b = corners[1] - line.origin();
  const Vector3 c = corners[2] - line.origin();
  const Vector3& along = line.direction();
  Vector3 weights(along.dot(b.cross(c - b)), along.dot(c.cross(a - c)), along.dot(a.cross(b - a)));
  weights /= weights.sum();
  if (!weights.allFinite() || weights.minCoeff() < -1e-4F) return std::nullopt;
  return along.dot(weights[0] * a + weights[1] * b + weights[2] * c);
}

}  // namespace

std::vector<Segment> crossSection(const Pane& pane, const Plane& plane) {
  std::vector<Segment> segments;
  forEachTriangle(pane, [&](const Corners& corners) {
    Segment segment;
    int ends = 0;
    for (int k = 0; k < 3; ++k) {
      const Vector3& from = corners[k];
      const Vector3& to = corners[(k + 1) % 3];
      const float before = plane.signedDistance(from);
      const float after = plane.signedDistance(to);
      if ((before > 0) != (after > 0)) segment[ends++] = from + (to - from) * (before / (before - after));
    }
    if (ends == 2) segments.push_back(segment);
  });
  return segments;
}

std::optional<Vector3> firstHit(const Pane& pane, const Line& sight, const std::optional<Plane>& cut) {
  std::optional<Vector3> hit;
  float nearest = std::numeric_limits<float>::infinity();
  forEachTriangle(pane, [&](const Corners& corners) {
    const std::optional<float> along = crossing(sight, corners);
    if (!along || *along >= nearest || (cut && cut->signedDistance(sight.pointAt(*along)) > 0)) return;
    nearest = *along;
    hit = sight.pointAt(nearest);
  });
  return hit;
}

}  // namespace likeness
