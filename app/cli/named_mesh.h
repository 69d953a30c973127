#pragma once

#include "core/formats/mesh_file.h"

namespace likeness::cli {

/// Reads a file that the user named. Its warnings go to standard error, and they and any Error name it.
MeshFile readNamedMesh(const std::filesystem::path& file, const Progress& progress);

}  // namespace likeness::cli
