#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// A square picture whose background is transparent, so that it suits light and dark themes.
struct Thumbnail {
  /// Changes whenever the same mesh would be drawn differently.
  static constexpr int version = 1;

  int size = 0;
  /// sRGB and alpha, not premultiplied, in rows from the top.
  std::vector<std::array<std::uint8_t, 4>> pixels;
};

/// The rotation from the mesh's coordinates to those of a camera with x to the right, y up and z toward the
/// viewer: a three-quarter view from a little above, turned so that handles and spouts show.
Eigen::Matrix3f portraitView(const Mesh& mesh, const Vector3& up);

/// Draws the portrait view of a mesh, in its own colours or as clay. `up` is a unit vector.
Thumbnail renderThumbnail(const Mesh& mesh, const Vector3& up, int size = 256);

/// The same from any camera, given as `portraitView` gives it.
Thumbnail renderView(const Mesh& mesh, const Eigen::Matrix3f& camera, int size = 256);

}  // namespace likeness
