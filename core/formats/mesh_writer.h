#pragma once

#include <string>

#include "core/geometry/mesh.h"

// The contents of a file that holds the mesh's geometry and vertex colours, exactly.
namespace likeness {

std::string toObj(const Mesh& mesh);

/// Binary, so smaller and quicker than OBJ.
std::string toPly(const Mesh& mesh);

}  // namespace likeness
