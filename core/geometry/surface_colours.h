#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

inline constexpr Colour clay = {212, 160, 118};

/// The colours that a mesh is shown in where no texture is: its vertices', else its materials', else clay.
/// The mesh must outlive it.
class SurfaceColours {
public:
  explicit SurfaceColours(const Mesh& mesh);

  /// At the triangle's corners.
  [[nodiscard]] std::array<Colour, 3> of(std::uint32_t triangle) const;

private:
  const Mesh* mesh_;
  bool byVertex_;
  std::vector<Colour> byMaterial_;
};

}  // namespace likeness
