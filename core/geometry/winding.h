#pragma once

#include "core/geometry/mesh.h"

// Vertices at the same position count as one.
namespace likeness {

/// Whether an even number of triangles meet at every edge.
bool isClosed(const Mesh& mesh);

/// Whether every edge is run through as often in one direction as in the other, as it is in a closed mesh
/// with no flipped faces.
bool isClosedAndOriented(const Mesh& mesh);

/// Whether some triangles are listed twice, as exporters do to make a surface two-sided. Of a large mesh it
/// looks at a sample, so a stray repeat may pass.
bool repeatsTriangles(const Mesh& mesh);

}  // namespace likeness
