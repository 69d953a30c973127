#include <algorithm>
#include <cmath>

#include <optional>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/adjacency.h"
#include "core/geometry/canonical_pose.h"
#include "core/geometry/histogram.h"
#include "core/geometry/pose.h"

namespace likeness {
namespace {

/// Where √(k₁² + k₂²) is less than this, the surface counts as planar. A sphere has √2.
constexpr double leastCurvedness = 0.1;

/// k₁ + k₂ and k₁ - k₂. A surface that bends toward its normal has positive curvature.
struct Curvatures {
  double sum = 0;
  double difference = 0;
};

using Neighbourhood = std::array<std::uint32_t, 9>;

/// The far vertices of a triangle's neighbours and of theirs. Nothing if it lies on a border.
std::optional<Neighbourhood> neighbourhood(const Adjacency& adjacency, std::uint32_t triangle) {
  Neighbourhood vertices;
  for (std::uint32_t k = 0; k < 3; ++k) {
    const std::uint32_t opposite = adjacency.opposites[3 * triangle + k];
    if (opposite == Adjacency::none) return std::nullopt;
    vertices[3 * k] = adjacency.vertices[opposite];
    for (std::uint32_t steps = 1; steps < 3; ++steps) {
      const std::uint32_t beyond = adjacency.opposites[Adjacency::around(opposite, steps)];
      vertices[3 * k + steps] = adjacency.vertices[beyond == Adjacency::none ? opposite : beyond];
    }
  }
  return vertices;
}

/// Fits a quadric to the neighbourhood's heights over the triangle. It passes through the corners, so in
/// barycentric coordinates (u, v, w) it is α·vw + β·wu + γ·uv, which leaves only three unknowns.
[[gnu::flatten]] std::optional<Curvatures> fitQuadric(const std::vector<Vector3>& vertices,
                                                      const Triangle& triangle, const Neighbourhood& around) {
  using Eigen::Vector3d;
  const Vector3d origin = vertices[triangle[0]].cast<double>();
  const Vector3d first = vertices[triangle[1]].cast<double>() - origin;
  const Vector3d second = vertices[triangle[2]].cast<double>() - origin;
  const Vector3d normal = first.cross(second);
  const double perSquare = 1 / normal.squaredNorm();
  const Vector3d slopeV = second.cross(normal) * perSquare;
  const Vector3d slopeW = normal.cross(first) * perSquare;
  const Vector3d slopeU = -slopeV - slopeW;

  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
  Vector3d heights = Vector3d::Zero();
  for (const std::uint32_t vertex : around) {
    const Vector3d point = vertices[vertex].cast<double>() - origin;
    const double v = point.dot(slopeV);
    const double w = point.dot(slopeW);
    const double u = 1 - v - w;
    const Vector3d terms(v * w, w * u, u * v);
    products.noalias() += terms * terms.transpose();
    heights += terms * point.dot(normal);
  }
  const Vector3d fit = products.inverse() * heights * std::sqrt(perSquare);

  // The trace and the determinant of the quadric's second derivative.
  const double sum = 2 * fit.dot(Vector3d(slopeV.dot(slopeW), slopeW.dot(slopeU), slopeU.dot(slopeV)));
  const double product = (fit.sum() * fit.sum() - 2 * fit.squaredNorm()) * perSquare;
  const double square = sum * sum - 4 * product;
  if (!std::isfinite(square)) return std::nullopt;
  return Curvatures{sum, std::sqrt(std::max(square, 0.0))};
}

std::vector<float> computeShapeSpectrum(Analysis& analysis, const ParameterValues& values) {
  const Mesh& mesh = analysis.mesh();
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  const std::vector<float>& areas = analysis.get<Pose>().areaShares;
  const Adjacency adjacency(mesh);
  const std::vector<std::int8_t> signs = outwardSigns(mesh, adjacency);
  const int handedness = pose.transform.linear().cast<double>().determinant() < 0 ? -1 : 1;

  const int bins = values["bins"];
  const int planar = bins;
  const int border = bins + 1;
  std::vector<double> spectrum(bins + 2);
  Eigen::ArrayXf cosines(mesh.triangles.size());
  std::vector<float> votes;
  votes.reserve(mesh.triangles.size());
  for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
    if (adjacency.redundant[i] != 0 || areas[i] == 0) continue;
    const std::optional<Neighbourhood> around = neighbourhood(adjacency, i);
    const std::optional<Curvatures> fit =
        around ? fitQuadric(pose.vertices, mesh.triangles[i], *around) : std::nullopt;
    if (!fit) {
      spectrum[border] += areas[i];
      continue;
    }
    const double square = fit->sum * fit->sum + fit->difference * fit->difference;
    if (square < 2 * leastCurvedness * leastCurvedness) {
      spectrum[planar] += areas[i];
    } else {
      cosines[std::ssize(votes)] = static_cast<float>(handedness * signs[i] * fit->sum / std::sqrt(square));
      votes.push_back(areas[i]);
    }
  }

  // The shape index, ½ - atan2(sum, difference) / π, is also the angle with that cosine, over π.
  const Eigen::ArrayXf indices = halfTurns(cosines.head(std::ssize(votes)));
  for (Eigen::Index i = 0; i < indices.size(); ++i) {
    // Cylinders and saddles fall exactly between two bins, so a vote is shared by the nearest two.
    const float position = std::clamp(indices[i] * bins - 0.5F, 0.0F, bins - 1.0F);
    const int lower = std::min(static_cast<int>(position), bins - 2);
    spectrum[lower] += votes[i] * (lower + 1 - position);
    spectrum[lower + 1] += votes[i] * (position - lower);
  }
  return scaledToSum({spectrum.begin(), spectrum.end()});
}

}  // namespace

Descriptor shapeSpectrumDescriptor() {
  return {.id = "ssd",
          .name = Text::tr("Shape spectrum"),
          .family = Family::Surface,
          .explanation = Text::tr("How much of the surface is domed, ridged, saddle-shaped, hollow or flat."),
          .parameters = {binsParameter(100)},
          .invariances = {.tessellation = false},
          .size = [](const ParameterValues& values) { return values["bins"] + 2; },
          .compute = computeShapeSpectrum};
}

}  // namespace likeness
