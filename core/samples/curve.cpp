#include "core/samples/curve.h"

#include <algorithm>
#include <cmath>

namespace likeness::samples {
namespace {

constexpr int stepsBetweenKnots = 24;

/// The shorter chord has the greater say, which keeps the curve from overshooting at a tight moulding.
Vector3 tangentAt(std::span<const Knot> run, std::size_t i) {
  const Vector3 before = run[i].point - run[i == 0 ? 0 : i - 1].point;
  const Vector3 after = run[std::min(i + 1, run.size() - 1)].point - run[i].point;
  if (i == 0 || i + 1 == run.size()) return (before + after).normalized();
  return (before.normalized() * std::sqrt(after.norm()) + after.normalized() * std::sqrt(before.norm()))
      .normalized();
}

/// A smooth stretch between corners, finely divided.
struct Run {
  std::vector<Vector3> points;
  /// How many samples the stretch up to each point deserves, for its length and for its bending.
  std::vector<float> effort;
};

Run divide(std::span<const Knot> knots, float wholeLength) {
  Run run{{knots.front().point}, {0}};
  Vector3 heading = tangentAt(knots, 0);
  for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
    const Vector3& from = knots[i].point;
    const Vector3& to = knots[i + 1].point;
    const float handle = (to - from).norm() / 3;
    const Vector3 leave = from + handle * tangentAt(knots, i);
    const Vector3 arrive = to - handle * tangentAt(knots, i + 1);
    for (int step = 1; step <= stepsBetweenKnots; ++step) {
      const float t = static_cast<float>(step) / stepsBetweenKnots;
      const float s = 1 - t;
      const Vector3 point = s * s * s * from + 3 * s * t * (s * leave + t * arrive) + t * t * t * to;
      const Vector3 move = point - run.points.back();
      const float bend = (move.normalized() - heading).norm();
      heading = move.normalized();
      run.effort.push_back(run.effort.back() + move.norm() / wholeLength + 0.08F * bend);
      run.points.push_back(point);
    }
  }
  return run;
}

}  // namespace

std::vector<Vector3> trace(std::span<const Knot> knots, int count) {
  float length = 0;
  for (std::size_t i = 1; i < knots.size(); ++i) length += (knots[i].point - knots[i - 1].point).norm();

  std::vector<Run> runs;
  float effort = 0;
  for (std::size_t first = 0, last = 1; last < knots.size(); ++last) {
    if (!knots[last].corner && last + 1 < knots.size()) continue;
    runs.push_back(divide(knots.subspan(first, last - first + 1), length));
    effort += runs.back().effort.back();
    first = last;
  }

  std::vector<Vector3> points{knots.front().point};
  for (const Run& run : runs) {
    const long steps = std::lround(count * run.effort.back() / effort);
    for (long step = 1; step < steps; ++step) {
      const float wanted = run.effort.back() * step / steps;
      const auto i = std::ranges::upper_bound(run.effort, wanted) - run.effort.begin();
      const float t = (wanted - run.effort[i - 1]) / (run.effort[i] - run.effort[i - 1]);
      points.emplace_back(run.points[i - 1] + t * (run.points[i] - run.points[i - 1]));
    }
    points.push_back(run.points.back());
  }
  return points;
}

}  // namespace likeness::samples
