#include <algorithm>
#include <complex>
#include <numbers>

#include "core/geometry/sampling.h"
#include "core/geometry/thumbnail.h"
#include "core/geometry/up_axis.h"

namespace likeness {
namespace {

constexpr float degree = std::numbers::pi_v<float> / 180;

/// The turn about y that shows upright points broadside, or none if they look alike from all sides.
/// Widths are taken level by level, so a handle counts even where the belly below it is wider.
float broadsideTurn(const std::vector<Vector3>& points) {
  constexpr int levels = 12;
  constexpr int directions = 12;
  using Reach = Eigen::Array<float, directions, 1>;
  const Reach angles = Reach::LinSpaced(0, 180 * degree * (directions - 1) / directions);
  const Reach cosines = angles.cos();
  const Reach sines = angles.sin();

  Eigen::AlignedBox3f box;
  for (const Vector3& point : points) box.extend(point);
  const float perLevel = levels / (box.sizes().y() + 1e-3F * box.sizes().maxCoeff());
  std::vector<Reach> least(levels, Reach::Constant(std::numeric_limits<float>::infinity()));
  std::vector<Reach> most(levels, -least[0]);
  for (const Vector3& point : points) {
    const int level = std::clamp(static_cast<int>((point.y() - box.min().y()) * perLevel), 0, levels - 1);
    const Reach along = point.x() * cosines + point.z() * sines;
    least[level] = least[level].min(along);
    most[level] = most[level].max(along);
  }

  Reach widths = Reach::Zero();
  for (int level = 0; level < levels; ++level) widths += (most[level] - least[level]).max(0);
  const std::complex<float> elongation((widths * (2 * angles).cos()).sum(),
                                       (widths * (2 * angles).sin()).sum());
  return std::abs(elongation) > 0.008F * widths.sum() ? std::arg(elongation) / 2 : 0;
}

}  // namespace

Eigen::Matrix3f portraitView(const Mesh& mesh, const Vector3& up) {
  const Eigen::Matrix3f upright = uprightRotation(up);
  Analysis analysis(mesh);
  std::vector<Vector3> points = SurfaceSamples(analysis, 4096).points;
  for (Vector3& point : points) point = upright * point;
  return Eigen::AngleAxisf(20 * degree, Vector3::UnitX()) *
         Eigen::AngleAxisf(broadsideTurn(points) - 25 * degree, Vector3::UnitY()) * upright;
}

}  // namespace likeness
