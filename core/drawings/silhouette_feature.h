#pragma once

#include <array>

#include "core/descriptors/feature_source.h"
#include "core/descriptors/shape/gradient_histogram.h"
#include "core/drawings/mask.h"

// Silhouettes are described alike whether they come from a mesh or from a picture.
namespace likeness {

inline constexpr int silhouetteCells = 8;
inline constexpr int silhouetteLength = silhouetteCells * silhouetteCells * gradientDirections;
using SilhouetteVector = Eigen::Vector<float, silhouetteLength>;

/// One view of a mesh. A feature is a list of these.
struct SilhouetteView {
  /// A rotation, by columns, to a camera with x to the right, y up and z toward the viewer.
  std::array<float, 9> camera;
  /// Of arbitrary scale.
  std::array<std::uint8_t, silhouetteLength> values;
};

/// Describes a mesh's silhouettes from the sides and from a little above, as objects are drawn. Views from
/// below and behind are left out, being mirror images of these.
Extractor silhouettesExtractor();

/// Describes a mask after `change`, which acts on x to the right and y up. The result has unit length.
SilhouetteVector describeSilhouette(const Mask& mask, const Eigen::Matrix2f& change);

}  // namespace likeness
