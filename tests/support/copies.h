#pragma once

#include <cstdint>

#include "core/geometry/mesh.h"

// What happens to a mesh on its way through other programs. The copies have no appearance.
namespace likeness::test {

/// With its vertices and its triangles shuffled.
Mesh reordered(const Mesh& mesh, std::uint64_t seed);

/// As an STL file with five significant digits would hold it: no two triangles share a vertex.
Mesh reexported(const Mesh& mesh);

Mesh mirrored(const Mesh& mesh);

}  // namespace likeness::test
