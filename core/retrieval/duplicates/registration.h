#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/geometry/pose.h"
#include "core/geometry/revolution.h"
#include "core/geometry/surface_index.h"
#include "core/retrieval/alignment.h"

// What comparing and confirming duplicates share: iterative closest points, from many starts.
namespace likeness {

/// A mesh made ready to be aligned with others. The mesh must outlive it.
struct RegistrationSurface {
  explicit RegistrationSurface(Analysis analysis);

  const Mesh* mesh;
  Vector3 centroid;
  /// The rows are the principal axes.
  Eigen::Matrix3f axes;
  /// The axis about which `axes` may be turned by chance, as those of a round vessel are.
  Vector3 spindle;
  /// A point on that axis.
  Vector3 pivot;
  /// See Comparison::size.
  float size = 0;
  /// Spread by area, and so is each leading part of the list.
  std::vector<Vector3> samples;
  /// As many as there are samples, at most. A leading part of this list is a fair choice too.
  std::vector<Vector3> vertices;
};

struct RegistrationOptions {
  Mirroring mirroring = Mirroring::Forbidden;
  float scale = 1;
  /// Lays the vertices on the other surface, not the faces, and fits the scale too. That finds a copy's
  /// very pose, however it was decimated; but an unlike shape would shrink to fit.
  bool asCopy = false;
  /// A rotation to try besides the usual ones, and to keep unless another is clearly better.
  Eigen::Matrix3f favourite = Eigen::Matrix3f::Identity();
  /// It gives up on a mean distance above these shares of the size: at the best start, and after a few steps.
  float hopelessStart = std::numeric_limits<float>::infinity();
  float hopeless = std::numeric_limits<float>::infinity();
};

/// Takes `moving` as closely as it can onto `fixed`, whose index is given. Empty if it gave up.
std::optional<Alignment> registerSurfaces(const RegistrationSurface& fixed, const SurfaceIndex& index,
                                          const RegistrationSurface& moving,
                                          const RegistrationOptions& options);

/// How far each point lies from a surface once it is transformed.
std::vector<float> distancesTo(const SurfaceIndex& index, const std::vector<Vector3>& points,
                               const Eigen::Affine3f& transform);

}  // namespace likeness
