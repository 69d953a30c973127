#include "core/geometry/surface_colours.h"

#include <algorithm>

namespace likeness {
namespace {

/// Exporters paint everything one white or grey when they have no colour to give.
bool tellsSomething(const std::vector<Colour>& colours) {
  return std::ranges::any_of(colours, [&](const Colour& colour) {
    return colour != colours.front() || std::ranges::max(colour) - std::ranges::min(colour) > 8;
  });
}

}  // namespace

SurfaceColours::SurfaceColours(const Mesh& mesh)
    : mesh_(&mesh), byVertex_(tellsSomething(mesh.appearance.vertexColours)) {
  for (const Material& material : mesh.appearance.materials) {
    const bool textured = !material.textureFile.empty() || !material.embeddedTexture.empty();
    byMaterial_.push_back(textured ? clay : material.colour);
  }
  if (mesh.appearance.triangleMaterials.empty() || !tellsSomething(byMaterial_)) byMaterial_.clear();
}

std::array<Colour, 3> SurfaceColours::of(std::uint32_t triangle) const {
  const Appearance& appearance = mesh_->appearance;
  if (byVertex_) {
    const auto [a, b, c] = mesh_->triangles[triangle];
    return {appearance.vertexColours[a], appearance.vertexColours[b], appearance.vertexColours[c]};
  }
  const Colour plain = byMaterial_.empty() ? clay : byMaterial_[appearance.triangleMaterials[triangle]];
  return {plain, plain, plain};
}

}  // namespace likeness
