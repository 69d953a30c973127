#pragma once

#include <QImage>
#include <QStringList>
#include <cstdint>
#include <vector>

#include "core/base/progress.h"
#include "core/geometry/mesh.h"

namespace likeness {

/// The triangles that share a texture, or have none, laid out as the graphics card takes them.
struct Patch {
  std::vector<Vector3> positions;
  std::vector<Vector3> normals;
  std::vector<Colour> colours;
  std::vector<Eigen::Vector2f> textureCoordinates;
  /// Three for each triangle.
  std::vector<std::uint32_t> indices;
  /// 8-bit RGBA, with the bottom row first. It may be null.
  QImage texture;
};

/// A mesh made ready for the screen, in the mesh's own coordinates.
struct Drawable {
  std::vector<Patch> still;
  /// A coarse copy for when the view moves. Empty if the mesh is small enough to do without.
  std::vector<Patch> moving;
  /// Whether it has colours or textures of its own.
  bool coloured = false;
  /// Sentences for the user, as about a missing texture.
  QStringList remarks;
};

/// The most triangles that are drawn.
struct DetailLimits {
  std::size_t still = 2'000'000;
  std::size_t moving = 60'000;
};

/// Slow for a large scan: call it in a job.
Drawable makeDrawable(const Mesh& mesh, const Progress& progress = {}, const DetailLimits& limits = {});

}  // namespace likeness
