#pragma once

#include <array>
#include <cstdint>

#include "core/descriptors/feature_source.h"
#include "core/geometry/mesh_summary.h"
#include "core/geometry/up_axis.h"

namespace likeness {

/// What a Model's summary, up direction and extents are made from. It is cached like any other feature.
struct Details {
  std::uint64_t triangles = 0;
  double area = 0;
  double volume = 0;
  std::array<double, 3> extents{};
  /// With the model standing on its round axis, which may lie askew in the file.
  std::array<double, 3> roundExtents{};
  UpEvidence up;
  std::uint32_t closed = 0;

  [[nodiscard]] MeshSummary summary() const;
  /// `direction` is one of the six axes or the round axis.
  [[nodiscard]] Eigen::Vector3d uprightExtents(const Vector3& direction) const;
};

Extractor detailsExtractor();

}  // namespace likeness
