#pragma once

#include <limits>
#include <memory>

#include "core/geometry/mesh.h"

struct RTCSceneTy;

namespace likeness {

/// Finds the point of a surface that is nearest to another. Any number of threads may ask.
/// The mesh must outlive it.
class SurfaceIndex {
public:
  struct Nearest {
    Vector3 point = Vector3::Zero();
    /// The unit normal of the triangle that holds the point; zero if it has no area or none is in reach.
    Vector3 normal = Vector3::Zero();
    float distance = 0;
  };

  explicit SurfaceIndex(const Mesh& mesh);

  /// A short reach makes it faster. If the surface is farther away, the distance returned is the reach.
  [[nodiscard]] Nearest nearest(const Vector3& point,
                                float reach = std::numeric_limits<float>::infinity()) const;

private:
  const Mesh* mesh_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace likeness
