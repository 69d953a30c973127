#include "core/geometry/voxels.h"

#include "core/geometry/histogram.h"

namespace likeness {
namespace {

/// `toUnit` scales and shifts the grid onto [0, 1]³.
Eigen::ArrayXi cellsOf(const Points& points, const Eigen::Affine3f& toUnit, int side) {
  const auto along = [&](int axis) {
    return binsOf(points.col(axis) * toUnit(axis, axis) + toUnit(axis, 3), side);
  };
  return (along(0) * side + along(1)) * side + along(2);
}

}  // namespace

std::vector<float> areaGrid(Analysis& analysis, int side, GridFit fit) {
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  Eigen::Affine3f toUnit = pose.toCube;
  if (fit == GridFit::Box) {
    // A flat shape's rounding errors are not stretched over the grid.
    const Vector3 sizes = pose.box.sizes().cwiseMax(1e-3F);
    toUnit.translate(pose.box.center())
        .scale(sizes.maxCoeff() * sizes.cwiseInverse())
        .translate(-pose.box.center());
  }
  return shares(cellsOf(pose.samples, toUnit, side), side * side * side);
}

Points surfaceVoxels(Analysis& analysis, int side, float reach) {
  // An extra layer all round takes whatever lies beyond the grid.
  const int padded = side + 2;
  const float width = 2 * reach / side;
  const Eigen::Affine3f toUnit(Eigen::Translation3f(Vector3::Constant(0.5F)) *
                               Eigen::Scaling(1 / (width * padded)));
  std::vector<char> seen(padded * padded * padded);
  Eigen::ArrayXi cells = cellsOf(analysis.get<CanonicalPose>().samples, toUnit, padded);
  int distinct = 0;
  for (const int cell : cells) {
    cells[distinct] = cell;
    distinct += 1 - seen[cell];
    seen[cell] = 1;
  }

  Points centres(distinct, 3);
  int count = 0;
  for (const int cell : cells.head(distinct)) {
    const Eigen::Array3i at(cell / padded / padded, cell / padded % padded, cell % padded);
    if (at.minCoeff() > 0 && at.maxCoeff() <= side)
      centres.row(count++) = (at.cast<float>() - 0.5F) * width - reach;
  }
  return centres.topRows(count);
}

}  // namespace likeness
