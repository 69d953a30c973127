#include <cmath>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/harmonics.h"
#include "core/geometry/voxels.h"

namespace likeness {
namespace {

constexpr int gridSide = 64;
/// In mean radii, which are therefore 16 voxels long.
constexpr float outerRadius = 2;

std::vector<float> computeShellHarmonics(Analysis& analysis, const ParameterValues& values) {
  const int shellCount = values["shells"];
  const int bands = values["bands"];
  const Points voxels = surfaceVoxels(analysis, gridSide, outerRadius);
  const Eigen::ArrayXf radii = lengths(voxels);
  std::vector<std::vector<int>> shells(shellCount);
  for (int i = 0; i < radii.size(); ++i) {
    const auto shell = static_cast<int>(radii[i] / outerRadius * shellCount);
    if (shell < shellCount) shells[shell].push_back(i);
  }

  // A voxel covers its volume over the shell's thickness and r² of solid angle. Times r, the bands measure
  // the function on the shell itself, so that the few voxels near the centre do not outweigh the rest.
  const float footprint = std::pow(2 * outerRadius / gridSide, 3.0F) * shellCount / outerRadius;
  std::vector<float> result;
  for (const std::vector<int>& members : shells) {
    const Eigen::ArrayXf inverses = radii(members).inverse();
    const Points directions = voxels(members, Eigen::all).colwise() * inverses;
    const auto coefficients = sphericalHarmonics(directions, footprint * inverses, bands);
    for (int l = 0; l < bands; ++l) {
      float energy = 0;
      for (int m = -l; m <= l; ++m) energy += std::norm(coefficients[harmonicIndex(l, std::abs(m))]);
      result.push_back(std::sqrt(energy));
    }
  }
  return result;
}

}  // namespace

Descriptor shellHarmonicsDescriptor() {
  return {.id = "h3d",
          .name = Text::tr("Shell harmonics"),
          .family = Family::Volume,
          .explanation =
              Text::tr("How the surface crosses each of some nested spheres, however they are turned."),
          .parameters = {Parameter::integer("shells", Text::tr("Shells"), 16, 1, gridSide / 2),
                         bandsParameter(7)},
          .size = [](const ParameterValues& values) { return values["shells"] * values["bands"]; },
          .compute = computeShellHarmonics};
}

}  // namespace likeness
