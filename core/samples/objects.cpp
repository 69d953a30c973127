#include <algorithm>
#include <array>
#include <cmath>

#include "core/samples/artefacts.h"

namespace likeness::samples {
namespace {

/// The two scrolls of an Ionic capital: bolsters that lie across it, with ringed ends.
void addVolutes(Workshop& shop, float shaft, float top) {
  const float radius = 0.52F * shaft;
  const float half = 1.1F * shaft;
  const std::array bolster = {corner(0, -1.12F * half),
                              corner(0.3F * radius, -1.08F * half),
                              corner(0.45F * radius, -0.95F * half),
                              corner(0.8F * radius, -1.04F * half),
                              corner(radius, -half),
                              at(0.72F * radius, 0),
                              corner(radius, half),
                              corner(0.8F * radius, 1.04F * half),
                              corner(0.45F * radius, 0.95F * half),
                              corner(0.3F * radius, 1.08F * half),
                              corner(0, 1.12F * half)};
  for (const float x : {-1.25F * shaft, 1.25F * shaft}) {
    const auto layAcross = [&](const Vector3& p) { return Vector3(x + p.x(), top - radius - p.z(), p.y()); };
    shop.turn(bolster, {.share = 0.1F, .reshape = layAcross});
  }
}

}  // namespace

void makeLamp(Workshop& shop) {
  const float body = shop.between(1.1F, 1.4F);
  const float discus = body * shop.between(0.55F, 0.7F);
  const float nozzle = shop.between(0.5F, 0.8F);
  const float hole = shop.between(0.11F, 0.17F);
  const std::array reservoir = {corner(0, 0.03F),         corner(0.5F * body, 0),
                                at(0.85F * body, 0.28F),  at(body, 0.62F),
                                at(0.92F * body, 0.82F),  corner(discus + 0.08F, 0.94F),
                                corner(discus, 1),        corner(discus - 0.07F, 0.93F),
                                at(0.5F * discus, 0.78F), corner(hole, 0.75F),
                                corner(hole, 0.2F),       corner(0, 0.2F)};
  const auto drawOutNozzle = [&](const Vector3& p) {
    const float outer = std::clamp((std::hypot(p.x(), p.z()) - discus) / (body - discus), 0.0F, 1.0F);
    const float angle = std::atan2(p.z(), -p.x()) / 0.42F;
    return Vector3(p.x() - nozzle * body * outer * std::exp(-angle * angle), p.y(), p.z());
  };
  shop.turn(reservoir, {.share = 0.75F, .reshape = drawOutNozzle});

  const std::array wickHole = {corner(0, 0.3F),      at(0.24F, 0.42F),    at(0.36F, 0.72F),
                               corner(0.34F, 0.93F), corner(0.2F, 0.93F), corner(0.17F, 0.8F),
                               corner(0, 0.78F)};
  const Vector3 tip(0.2F - (1 + nozzle) * body, 0, 0);
  shop.turn(wickHole, {.share = 0.15F, .reshape = [&](const Vector3& p) -> Vector3 { return p + tip; }});

  const float ring = shop.between(0.45F, 0.7F);
  const std::array handle = {at(0.8F * body, 0.8F), at(body + 0.2F * ring, 0.85F + 0.7F * ring),
                             at(body + ring, 0.8F + 0.45F * ring), at(body + 0.7F * ring, 0.55F),
                             at(0.88F * body, 0.42F)};
  shop.pull(handle, Vector3::UnitZ(), 0.26F, 0.16F);
}

void makeColumn(Workshop& shop) {
  const bool ionic = shop.chance(0.5F);
  const float lower = ionic ? shop.between(0.065F, 0.08F) : shop.between(0.085F, 0.11F);
  const float upper = lower * shop.between(0.76F, 0.85F);
  const int flutes = shop.chance(0.5F) ? 16 : 20;
  const float bottom = ionic ? 0.085F : 0.03F;
  const float neck = 0.89F;
  const float abacus = ionic ? 0.975F : 0.955F;

  std::vector<Knot> outline = {corner(0, 0.02F)};
  if (ionic) {
    outline.insert(outline.end(),
                   {corner(1.3F * lower, 0.025F), at(1.4F * lower, 0.038F), corner(1.22F * lower, 0.052F),
                    corner(1.15F * lower, 0.062F), at(1.24F * lower, 0.072F)});
  }
  const float echinus = (ionic ? 1.2F : 1.55F) * upper;
  outline.insert(outline.end(), {corner(lower, bottom), at(0.97F * lower, 0.33F), corner(upper, neck),
                                 corner(1.07F * upper, neck + 0.008F), at(0.93F * echinus, 0.938F),
                                 corner(echinus, abacus), corner(0, abacus + 0.005F)});
  const auto flute = [&](const Vector3& p) -> Vector3 {
    if (p.y() < bottom || p.y() > neck) return p;
    const float cut = 1 - 0.085F * std::abs(std::sin(0.5F * flutes * std::atan2(p.z(), p.x())));
    return {cut * p.x(), p.y(), cut * p.z()};
  };
  shop.turn(outline, {.share = ionic ? 0.8F : 1, .stepMultiple = 3 * flutes, .reshape = flute});
  shop.slab((ionic ? 1.45F : 1.25F) * lower, 0, 0.03F);
  shop.slab((ionic ? 1.35F : 1.62F) * upper, abacus, 1);
  if (ionic) addVolutes(shop, upper, abacus);
}

/// A socketed axe, standing on its edge.
void makeAxeHead(Workshop& shop) {
  const float socket = shop.between(0.14F, 0.19F);
  const float flare = shop.between(0.45F, 1.1F);
  const float crescent = shop.between(0.07F, 0.16F);
  const std::array outline = {corner(0, 0),
                              corner(socket, 0.004F),
                              at(socket, 0.12F),
                              at(0.94F * socket, 0.5F),
                              corner(socket, 0.85F),
                              at(1.1F * socket, 0.87F),
                              corner(socket, 0.89F),
                              corner(1.02F * socket, 0.92F),
                              at(1.2F * socket, 0.96F),
                              corner(1.08F * socket, 1),
                              corner(0.8F * socket, 1),
                              corner(0.55F * socket, 0.45F),
                              corner(0, 0.43F)};
  const auto forge = [&](const Vector3& p) {
    const float towardEdge = std::pow(std::max(0.0F, 1 - p.y() / 0.7F), 2.5F);
    const float across = p.x() / socket;
    const float wedge = 0.03F + 0.85F * std::sin(std::min(p.y() / 0.9F, 1.0F) * 1.57F);
    return Vector3(p.x() * (1 + flare * towardEdge), p.y() + crescent * across * across * towardEdge,
                   p.z() * wedge);
  };
  shop.turn(outline, {.share = 0.92F, .reshape = forge});

  const float loop = socket + shop.between(0.08F, 0.11F);
  const std::array path = {at(0.9F * socket, 0.86F), at(loop - 0.02F, 0.84F), at(loop, 0.76F),
                           at(loop - 0.03F, 0.68F), at(0.85F * socket, 0.65F)};
  shop.pull(path, Vector3::UnitZ(), 0.05F, 0.035F);
}

}  // namespace likeness::samples
