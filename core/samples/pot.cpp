#include "core/samples/pot.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace likeness::samples {
namespace {

/// From the middle of the hollow underside, over the standing ring and up to the wall.
std::vector<Knot> footOf(const PotForm& form) {
  const float radius = form.footRadius;
  const float stem = form.wall.front().point.x();
  const float height = form.wall.front().point.y();
  const float edge = std::min(0.45F * height, 0.035F);
  return {corner(0, 0.6F * edge),
          corner(0.75F * radius, 0.6F * edge),
          corner(0.85F * radius, 0),
          corner(radius, 0),
          corner(0.99F * radius, edge),
          at(std::lerp(stem, radius, 0.4F), std::lerp(edge, height, 0.22F)),
          at(std::lerp(stem, radius, 0.04F), std::lerp(edge, height, 0.65F))};
}

/// The wall moved inward by its thickness, from the top down to the axis.
std::vector<Knot> insideOf(const PotForm& form) {
  const std::vector<Knot>& wall = form.wall;
  std::vector<Knot> inside;
  for (std::size_t i = wall.size() - 1; i > 0; --i) {
    const Vector3 below = (wall[i].point - wall[i - 1].point).normalized();
    const Vector3 above = (wall[std::min(i + 1, wall.size() - 1)].point - wall[i].point).normalized();
    const Vector3 inward = Vector3::UnitZ().cross(below + above).normalized();
    inside.push_back({wall[i].point + form.thickness * inward, wall[i].corner});
  }
  const float floor = wall.front().point.y() + form.thickness;
  if (form.footRadius > 0)
    inside.push_back(at(0.75F * wall.front().point.x(), floor + 0.4F * form.thickness));
  inside.push_back(at(0, floor));
  return inside;
}

std::vector<Knot> outlineOf(const PotForm& form) {
  std::vector<Knot> outline = form.footRadius > 0 ? footOf(form) : std::vector<Knot>{};
  const std::size_t wallStart = outline.size();
  outline.insert(outline.end(), form.wall.begin(), form.wall.end());
  outline[wallStart].corner = outline.back().corner = true;

  const std::vector<Knot> inside = insideOf(form);
  const Vector3 rim = form.wall.back().point;
  const float top = rim.y() + form.lipHeight;
  outline.push_back(at(rim.x() + form.lipOverhang, rim.y() + 0.4F * form.lipHeight));
  outline.push_back(corner(rim.x() + 0.9F * form.lipOverhang, top));
  outline.push_back(corner(inside.front().point.x() + 0.3F * form.thickness, top + 0.1F * form.thickness));
  outline.insert(outline.end(), inside.begin() + 1, inside.end());
  return outline;
}

}  // namespace

Pot::Pot(Workshop& workshop, const PotForm& form, const Turning& turning)
    : workshop_(&workshop), wall_(trace(form.wall, 200)), thickness_(form.thickness) {
  workshop.turn(outlineOf(form), turning);
}

void Pot::add(const StrapHandle& handle, std::initializer_list<float> angles) {
  const float upper = radiusAt(handle.top);
  const float lower = radiusAt(handle.bottom);
  const float crown = handle.top + handle.arch;
  const float drop = crown - handle.bottom;
  const float bend = std::min(0.35F * drop, 0.6F * (handle.reach - upper));
  const std::vector<Knot> path = {
      at(upper, handle.top), at(std::lerp(upper, handle.reach, 0.55F), crown), at(handle.reach, crown - bend),
      at(std::lerp(lower, handle.reach, 0.65F), handle.bottom + 0.3F * drop), at(lower, handle.bottom)};
  for (const float angle : angles) pull(path, Vector3::UnitZ(), angle, handle.width, handle.thickness);
}

void Pot::add(const LoopHandle& handle, std::initializer_list<float> angles) {
  const float half = handle.span / 2;
  const float radius = radiusAt(handle.height);
  const float root = std::sqrt(radius * radius - half * half);
  const auto knot = [&](float out, float up, float across) {
    return Knot{
        {std::lerp(root, radius + handle.reach, out), handle.height + up * handle.rise, across * half}};
  };
  const std::vector<Knot> path = {knot(0, 0, 1), knot(0.6F, 0.35F, 0.95F),   knot(0.93F, 0.85F, 0.65F),
                                  knot(1, 1, 0), knot(0.93F, 0.85F, -0.65F), knot(0.6F, 0.35F, -0.95F),
                                  knot(0, 0, -1)};
  for (const float angle : angles) pull(path, Vector3::UnitY(), angle, handle.thickness, handle.thickness);
}

float Pot::radiusAt(float height) const {
  const auto nearest =
      std::ranges::min_element(wall_, {}, [&](const Vector3& p) { return std::abs(p.y() - height); });
  return nearest->x() - 0.25F * thickness_;
}

void Pot::pull(std::vector<Knot> path, const Vector3& side, float degrees, float width, float thickness) {
  const Eigen::Matrix3f turn(Eigen::AngleAxisf(degrees * std::numbers::pi_v<float> / 180, Vector3::UnitY()));
  for (Knot& knot : path) knot.point = turn * knot.point;
  workshop_->pull(path, turn * side, width, thickness);
}

}  // namespace likeness::samples
