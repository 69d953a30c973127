#include <algorithm>
#include <cmath>

#include "core/descriptors/descriptor.h"

namespace likeness {
namespace {

enum class Origin { Centroid, File };

/// A sheet encloses nothing. It counts as this thick, relative to the root of its area.
constexpr double leastThickness = 1e-6;
/// Keeps the square of a difference within single precision, whatever the mesh's unit.
constexpr double greatestRatio = 1e18;

std::vector<float> compute(Analysis& analysis, const ParameterValues& values) {
  const Mesh& mesh = analysis.mesh();
  double area = 0;
  double volume = 0;
  Eigen::Vector3d moment = Eigen::Vector3d::Zero();
  Eigen::Vector3d vectorArea = Eigen::Vector3d::Zero();
  for (const Triangle& triangle : mesh.triangles) {
    const Eigen::Vector3d a = mesh.vertices[triangle[0]].cast<double>();
    const Eigen::Vector3d b = mesh.vertices[triangle[1]].cast<double>();
    const Eigen::Vector3d c = mesh.vertices[triangle[2]].cast<double>();
    const Eigen::Vector3d normal = (b - a).cross(c - a) / 2;
    const double size = normal.norm();
    area += size;
    moment += size * (a + b + c);
    vectorArea += normal;
    volume += a.dot(normal) / 3;
  }
  // The vector area of a closed surface is zero, so only an open one's volume depends on the apex.
  const Eigen::Vector3d apex =
      static_cast<Origin>(values["origin"]) == Origin::File ? (-mesh.origin).eval() : moment / (3 * area);
  volume = std::abs(volume - apex.dot(vectorArea) / 3);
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
          .compute = compute};
}

}  // namespace likeness
