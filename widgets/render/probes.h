#pragma once

#include <optional>

#include "widgets/render/scene.h"

// Questions about a pane's surfaces, in the scene's coordinates. Each visits every triangle: ask in a job.
namespace likeness {

/// What lies on its positive side is cut away.
using Plane = Eigen::Hyperplane<float, 3>;
using Line = Eigen::ParametrizedLine<float, 3>;
using Segment = std::array<Vector3, 2>;

/// Where a plane meets the surfaces.
std::vector<Segment> crossSection(const Pane& pane, const Plane& plane);

/// The first point along a line of sight that is on a surface and not cut away.
std::optional<Vector3> firstHit(const Pane& pane, const Line& sight, const std::optional<Plane>& cut);

}  // namespace likeness
