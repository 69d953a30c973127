#pragma once

#include <vector>

#include "core/geometry/canonical_pose.h"

namespace likeness {

/// The share of the surface's area in each cell, when the tightest cube around the posed mesh is cut `side`
/// times along each axis. Cell (x, y, z) is entry (x * side + y) * side + z.
std::vector<float> areaGrid(Analysis& analysis, int side);

/// The centres of the voxels that the posed surface passes through, out of `side`³ that fill [-reach,
/// reach]³.
Points surfaceVoxels(Analysis& analysis, int side, float reach);

}  // namespace likeness
