#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/drawings/mask.h"

namespace likeness {

struct Picture {
  /// Scale a picture to this longer side first. Gaps and strokes are judged at about this size.
  static constexpr int workingSize = 384;

  int width = 0;
  int height = 0;
  /// Red, green, blue and alpha, premultiplied, in rows from the top.
  std::vector<std::array<std::uint8_t, 4>> pixels;
};

/// All that lies within the outline of the picture's one object, as a mask of the picture's size.
///
/// The object may be a silhouette, an outline, a half-section, a sketch with gaps in it or a photograph, on a
/// plain background. Captions, scale bars and centre lines are left out. Throws Error if there is no object.
Mask traceOutline(const Picture& picture);

}  // namespace likeness
