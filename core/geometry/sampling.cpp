#include "core/geometry/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/geometry/pose.h"

namespace likeness {

SurfaceSamples::SurfaceSamples(Analysis& analysis, int count) {
  const Mesh& mesh = analysis.mesh();
  const std::vector<float>& shares = analysis.get<Pose>().areaShares;
  const double step = std::accumulate(shares.begin(), shares.end(), 0.0) / count;
  points.reserve(count);
  normals.reserve(count);

  // Sample i lies at i + 0.5 steps along the triangles' joined area, and across its triangle by the golden
  // ratio's sequence. Together they make a Fibonacci lattice in each large triangle.
  constexpr std::uint32_t goldenFraction = 2654435769U;
  std::uint32_t across = 0;
  double next = step / 2;
  double end = 0;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const double start = end;
    end += shares[index];
    if (next >= end) continue;
    const auto [a, b, c] = mesh.corners(mesh.triangles[index]);
    const Eigen::Vector3d origin = a.cast<double>();
    const Vector3 normal =
        (b.cast<double>() - origin).cross(c.cast<double>() - origin).normalized().cast<float>();
    while (next < end) {
      across += goldenFraction;
      const float depth = std::sqrt(static_cast<float>(next - start) / shares[index]);
      points.emplace_back(a + depth * (b - a + static_cast<float>(across) * 0x1p-32F * (c - b)));
      normals.push_back(normal);
      next += step;
    }
  }
}

}  // namespace likeness
