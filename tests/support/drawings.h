#pragma once

#include "core/drawings/outline.h"
#include "core/geometry/mesh.h"

namespace likeness::test {

enum class DrawingKind { Shaded, Outline, HalfSection };

/// A picture of a mesh from a random side, up to 30 degrees from above unless it is a section. It leans by up
/// to 3 degrees, is up to 4% too wide or narrow, is bent by up to 1%, and has a scale bar below it.
Picture draw(const Mesh& mesh, const Vector3& up, DrawingKind kind, std::uint64_t seed);

}  // namespace likeness::test
