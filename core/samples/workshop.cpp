#include "core/samples/workshop.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace likeness::samples {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// With fewer triangles than this, none are spent on making the edges of bands crisp.
constexpr float crispBandTriangles = 4000;

}  // namespace

Colour Paint::at(float height) const {
  Colour colour = ground;
  for (const Band& band : bands) {
    if (height >= band.bottom && height < band.top) colour = band.colour;
  }
  return colour;
}

Workshop::Workshop(Random& random, std::size_t triangles, Paint paint)
    : random_(&random), triangles_(static_cast<float>(triangles)), paint_(std::move(paint)) {}

void Workshop::turn(std::span<const Knot> outline, const Turning& turning) {
  const float quads = triangles_ * turning.share / 2;
  const int multiple = turning.stepMultiple;
  const int around =
      (std::max(10, static_cast<int>(std::sqrt(quads * 0.6F))) + multiple - 1) / multiple * multiple;
  const int along = std::max(16, static_cast<int>(quads) / around);

  std::vector<Vector3> profile = trace(outline, along);
  if (triangles_ >= crispBandTriangles) {
    const int edges = static_cast<int>(withBandEdges(profile).size() - profile.size());
    profile = withBandEdges(trace(outline, std::max(along * 3 / 4, along - edges)));
  }

  const auto place = [&](const Vector3& point) { return turning.reshape ? turning.reshape(point) : point; };
  std::vector<Vector3> rings;
  for (std::size_t i = 1; i + 1 < profile.size(); ++i) {
    for (int step = 0; step < around; ++step) {
      const float angle = fullTurn * step / around;
      rings.push_back(
          place({profile[i].x() * std::cos(angle), profile[i].y(), -profile[i].x() * std::sin(angle)}));
    }
  }
  loft(place(profile.front()), rings, around, place(profile.back()));
}

void Workshop::pull(std::span<const Knot> path, const Vector3& side, float width, float thickness) {
  const int around = std::max(4, static_cast<int>(std::sqrt(triangles_) / 8));
  const std::vector<Vector3> spine = trace(path, std::max(6, 2 * around));
  const std::size_t last = spine.size() - 1;

  std::vector<Vector3> rings;
  Vector3 across = side;
  for (std::size_t i = 0; i <= last; ++i) {
    const Vector3 along = (spine[std::min(i + 1, last)] - spine[i == 0 ? 0 : i - 1]).normalized();
    across = (across - across.dot(along) * along).normalized();
    const float fromMiddle = std::abs(2.0F * i / last - 1);
    const float swell = 0.5F + 0.18F * std::pow(fromMiddle, 6.0F);
    for (int step = 0; step < around; ++step) {
      const float angle = fullTurn * step / around;
      rings.emplace_back(spine[i] + swell * (width * std::cos(angle) * across +
                                             thickness * std::sin(angle) * along.cross(across)));
    }
  }
  loft(spine.front(), rings, around, spine.back());
}

void Workshop::slab(float halfWidth, float bottom, float top) {
  std::vector<Vector3> rings;
  for (const float y : {bottom, top}) {
    rings.emplace_back(halfWidth, y, halfWidth);
    rings.emplace_back(halfWidth, y, -halfWidth);
    rings.emplace_back(-halfWidth, y, -halfWidth);
    rings.emplace_back(-halfWidth, y, halfWidth);
  }
  loft({0, bottom, 0}, rings, 4, {0, top, 0});
}

void Workshop::loft(const Vector3& start, const std::vector<Vector3>& rings, int around, const Vector3& end) {
  const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
  const auto startPole = static_cast<std::uint32_t>(first + rings.size());
  const auto width = static_cast<std::uint32_t>(around);
  const std::uint32_t lastRing = startPole - width;
  mesh_.vertices.insert(mesh_.vertices.end(), rings.begin(), rings.end());
  mesh_.vertices.push_back(start);
  mesh_.vertices.push_back(end);
  for (std::size_t i = first; i < mesh_.vertices.size(); ++i) {
    mesh_.appearance.vertexColours.push_back(paint_.at(mesh_.vertices[i].y()));
  }

  for (std::uint32_t step = 0; step < width; ++step) {
    const std::uint32_t next = (step + 1) % width;
    mesh_.triangles.push_back({startPole, first + next, first + step});
    for (std::uint32_t ring = first; ring < lastRing; ring += width) {
      mesh_.triangles.push_back({ring + step, ring + next, ring + width + next});
      mesh_.triangles.push_back({ring + step, ring + width + next, ring + width + step});
    }
    mesh_.triangles.push_back({startPole + 1, lastRing + step, lastRing + next});
  }
}

/// Colours belong to vertices, so a crisp edge needs a ring just on either side of it.
std::vector<Vector3> Workshop::withBandEdges(const std::vector<Vector3>& profile) const {
  constexpr float margin = 0.0008F;
  std::vector<float> levels;
  for (const Paint::Band& band : paint_.bands) {
    for (const float edge : {band.bottom, band.top})
      levels.insert(levels.end(), {edge - margin, edge + margin});
  }

  std::vector<Vector3> result{profile.front()};
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const Vector3& from = profile[i - 1];
    const Vector3 move = profile[i] - from;
    std::vector<float> crossings;
    for (const float level : levels) {
      if ((level - from.y()) * (level - profile[i].y()) < 0)
        crossings.push_back((level - from.y()) / move.y());
    }
    std::ranges::sort(crossings);
    for (const float t : crossings) result.emplace_back(from + t * move);
    result.push_back(profile[i]);
  }
  return result;
}

}  // namespace likeness::samples
