#include <array>
#include <utility>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/voxels.h"

namespace likeness {
namespace {

/// By Burnside's lemma: 8 rotations fix a diagonal of cells, and the other 15 fix a line only in an odd grid.
int orbitCount(const ParameterValues& values) {
  const int side = values["cells"];
  return (side * side * side + (side % 2 == 0 ? 8 : 23) * side) / 24;
}

/// Coordinates are doubled offsets from the grid's centre, so that they are whole for any side.
class Grid {
public:
  Grid(Analysis& analysis, int side) : side_(side), shares_(areaGrid(analysis, side)) {}

  /// Takes the shares of the cells that rotations carry (x, y, z) to, leaving nothing to count twice.
  float takeOrbit(std::array<int, 3> cell) {
    float sum = 0;
    for (int shift = 0; shift < 3; ++shift) {
      const auto [x, y, z] = cell;
      for (const int a : {1, -1}) {
        for (const int b : {1, -1}) sum += take(a * x, b * y, a * b * z) + take(a * y, b * x, -a * b * z);
      }
      cell = {y, z, x};
    }
    return sum;
  }

private:
  float take(int x, int y, int z) {
    const auto index = [&](int doubled) { return (doubled + side_ - 1) / 2; };
    return std::exchange(shares_[(index(x) * side_ + index(y)) * side_ + index(z)], 0.0F);
  }

  int side_;
  std::vector<float> shares_;
};

std::vector<float> computeVoxelOrbits(Analysis& analysis, const ParameterValues& values) {
  const int side = values["cells"];
  Grid grid(analysis, side);
  std::vector<float> result;
  const int least = 1 - side % 2;
  for (int x = least; x < side; x += 2) {
    for (int y = least; y <= x; y += 2) {
      for (int z = least; z <= y; z += 2) {
        result.push_back(grid.takeOrbit({x, y, z}));
        // Off the cube's planes of symmetry, no rotation reaches a cell's mirror image.
        if (x > y && y > z && z > 0) result.push_back(grid.takeOrbit({x, y, -z}));
      }
    }
  }
  return result;
}

}  // namespace

Descriptor voxelOrbitsDescriptor() {
  return {.id = "rin",
          .name = Text::tr("Rotation-invariant voxels"),
          .family = Family::Volume,
          .explanation =
              Text::tr("How the surface fills a grid, pooled so that quarter turns make no difference."),
          .parameters = {gridParameter(13, 3)},
          .size = orbitCount,
          .compute = computeVoxelOrbits};
}

}  // namespace likeness
