#pragma once

#include "core/geometry/mesh.h"

namespace likeness {

/// Collapses the edges that matter least until about so many triangles are left, or no more can go.
/// The result has no appearance.
Mesh decimated(const Mesh& mesh, std::size_t triangles);

}  // namespace likeness
