#pragma once

#include <vector>

#include "core/geometry/canonical_pose.h"

namespace likeness {

/// What a grid fills: the tightest cube around the posed mesh, or its bounding box, which hides proportions.
enum class GridFit { Cube, Box };

/// The share of the surface's area in each cell of a grid. Cell (x, y, z) is entry (x * side + y) * side + z.
std::vector<float> areaGrid(Analysis& analysis, int side, GridFit fit = GridFit::Cube);

/// The centres of the voxels that the posed surface passes through, out of `side`³ that fill [-reach,
/// reach]³.
Points surfaceVoxels(Analysis& analysis, int side, float reach);

}  // namespace likeness
