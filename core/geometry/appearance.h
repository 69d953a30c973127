#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/base/blob.h"

namespace likeness {

/// sRGB.
using Colour = std::array<std::uint8_t, 3>;

struct Material {
  Colour colour = {255, 255, 255};
  /// The texture is an image file beside the mesh, or an encoded image that the mesh file held, or neither.
  std::filesystem::path textureFile;
  Blob embeddedTexture;
};

/// How a mesh looks on screen. Matching ignores it. Each list is either empty or complete.
struct Appearance {
  std::vector<Colour> vertexColours;
  /// For each triangle, those of its corners; (0, 0) is the image's bottom left.
  std::vector<std::array<Eigen::Vector2f, 3>> textureCoordinates;
  /// For each triangle, an index into `materials`.
  std::vector<std::uint32_t> triangleMaterials;
  std::vector<Material> materials;
};

}  // namespace likeness
