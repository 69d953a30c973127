#include <algorithm>
#include <cmath>

#include "core/descriptors/descriptor.h"
#include "core/geometry/enclosure.h"

namespace likeness {
namespace {

enum class Origin { Centroid, File };

/// A sheet encloses nothing. It counts as this thick, relative to the root of its area.
constexpr double leastThickness = 1e-6;
/// Keeps the square of a difference within single precision, whatever the mesh's unit.
constexpr double greatestRatio = 1e18;

std::vector<float> computeAreaVolume(Analysis& analysis, const ParameterValues& values) {
  const Mesh& mesh = analysis.mesh();
  Enclosure enclosure;
  for (const Triangle& triangle : mesh.triangles) enclosure.add(mesh, triangle);
  const bool fromFile = static_cast<Origin>(values["origin"]) == Origin::File;
  const double volume =
      std::abs(enclosure.volumeAbout(fromFile ? (-mesh.origin).eval() : enclosure.centroid()));
  const double area = enclosure.area();
  const double ratio = area / std::max(volume, leastThickness * area * std::sqrt(area));
  return {static_cast<float>(std::min(ratio, greatestRatio))};
}

}  // namespace

Descriptor areaVolumeDescriptor() {
  return {.id = "area-volume",
          .name = Text::tr("Area to volume"),
          .family = Family::Volume,
          .explanation =
              Text::tr("Surface area over enclosed volume: one number, large for small or thin objects."),
          .parameters = {Parameter::choice(
              "origin", Text::tr("Volume of an open mesh is measured from"),
              {{"centroid", Text::tr("Its centroid")}, {"file", Text::tr("The file's origin")}})},
          .invariances = {.scale = false, .winding = false},
          .size = [](const ParameterValues&) { return 1; },
          .compute = computeAreaVolume};
}

}  // namespace likeness
