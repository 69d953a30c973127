#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// An orthographic view. It takes a vertex to (x, y, height): x and y in pixels, with the centre of pixel
/// (i, j) at (i + 0.5, j + 0.5), and the height growing toward the viewer, in any unit.
using Projection = Eigen::Affine3f;

/// A square image. Pixel (x, y) is entry y * size + x.
struct DepthImage {
  static constexpr float emptyFront = -std::numeric_limits<float>::infinity();
  static constexpr float emptyBack = std::numeric_limits<float>::infinity();

  /// The greatest and the least height of the surface over each pixel's centre.
  std::vector<float> front;
  std::vector<float> back;
  /// The triangle at the front of each covered pixel, if asked for.
  std::vector<std::uint32_t> triangles;

  [[nodiscard]] bool covered(std::size_t pixel) const { return front[pixel] != emptyFront; }
};

struct RasterOptions {
  int size = 64;
  bool recordTriangles = false;
};

/// Draws both sides of every triangle, on one thread. Several views in one call cost less than one by one.
std::vector<DepthImage> rasterise(const Mesh& mesh, std::span<const Projection> views,
                                  const RasterOptions& options);

}  // namespace likeness
