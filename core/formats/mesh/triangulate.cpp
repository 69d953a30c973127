#include "core/formats/mesh/triangulate.h"

#include <algorithm>

#include "core/base/error.h"

namespace likeness {
namespace {

using Eigen::Vector2d;
using Eigen::Vector3d;

Vector3d fanNormal(std::span<const Vector3d> outline, std::size_t corner) {
  return (outline[corner - 1] - outline[0]).cross(outline[corner] - outline[0]);
}

Vector3d polygonNormal(std::span<const Vector3d> outline) {
  Vector3d normal = Vector3d::Zero();
  for (std::size_t i = 2; i < outline.size(); ++i) normal += fanNormal(outline, i);
  return normal;
}

/// Positive for a left turn.
double turn(const Vector2d& a, const Vector2d& b, const Vector2d& c) {
  return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

/// Ear clipping (Meisters, 1975). Only a corner that is not convex can lie inside an ear, and those are kept
/// sorted, so that an ear is tested against the few that are level with it.
class EarClipper {
public:
  explicit EarClipper(std::span<const Vector3d> outline) : workLeft_(workPerCorner * std::ssize(outline)) {
    // Dropping an axis keeps points that are exactly in line so, which a rotation would not.
    const Vector3d normal = polygonNormal(outline);
    int dropped = 0;
    normal.cwiseAbs().maxCoeff(&dropped);
    int x = (dropped + 1) % 3;
    int y = (dropped + 2) % 3;
    if (normal[dropped] < 0) std::swap(x, y);

    const auto count = static_cast<std::uint32_t>(outline.size());
    for (std::uint32_t i = 0; i < count; ++i) {
      corners_.push_back({{outline[i][x], outline[i][y]}, (i + count - 1) % count, (i + 1) % count});
    }
    for (std::uint32_t i = 0; i < count; ++i) {
      if (turnAt(i) <= 0) obstacles_.push_back(i);
    }
    std::ranges::sort(obstacles_, {}, [&](std::uint32_t i) { return corners_[i].point.x(); });
  }

  std::vector<Triangle> clip() {
    std::vector<Triangle> triangles;
    std::uint32_t at = 0;
    std::size_t misses = 0;
    for (std::size_t left = corners_.size(); left >= 3;) {
      if (--workLeft_ < 0)
        throw Error(
            Text::tr("A face of %1 corners is too tangled to cut into triangles.").arg(corners_.size()));
      Corner& corner = corners_[at];
      // A polygon that crosses itself runs out of ears. Then any convex corner will do, and at last any.
      const bool cut = left == 3 || misses > 2 * left || (misses > left ? turnAt(at) >= 0 : isEar(at));
      if (!cut) {
        ++misses;
        at = corner.next;
        continue;
      }
      triangles.push_back({corner.previous, at, corner.next});
      corners_[corner.previous].next = corner.next;
      corners_[corner.next].previous = corner.previous;
      corner.clipped = true;
      // Skipping a corner keeps the ears small.
      at = corners_[corner.next].next;
      misses = 0;
      --left;
    }
    return triangles;
  }

private:
  struct Corner {
    Vector2d point;
    std::uint32_t previous;
    std::uint32_t next;
    bool clipped = false;
  };
  static constexpr std::int64_t workPerCorner = 20'000;

  [[nodiscard]] double turnAt(std::uint32_t i) const {
    return turn(corners_[corners_[i].previous].point, corners_[i].point, corners_[corners_[i].next].point);
  }

  bool isEar(std::uint32_t i) {
    const Vector2d& a = corners_[corners_[i].previous].point;
    const Vector2d& b = corners_[i].point;
    const Vector2d& c = corners_[corners_[i].next].point;
    if (a == b || b == c || c == a) return true;
    if (turn(a, b, c) <= 0) return false;

    const auto [left, right] = std::minmax({a.x(), b.x(), c.x()});
    auto other = std::ranges::lower_bound(obstacles_, left, {},
                                          [&](std::uint32_t k) { return corners_[k].point.x(); });
    for (; other != obstacles_.end() && corners_[*other].point.x() <= right; ++other) {
      --workLeft_;
      const Vector2d& point = corners_[*other].point;
      if (corners_[*other].clipped || point == a || point == b || point == c) continue;
      // The margin catches a corner that lies on the cut but for rounding.
      const double margin = -1e-12 * (c - a).squaredNorm();
      if (turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= margin) return false;
    }
    return true;
  }

  std::vector<Corner> corners_;
  std::vector<std::uint32_t> obstacles_;
  std::int64_t workLeft_;
};

}  // namespace

bool fanCovers(std::span<const Vector3d> outline) {
  const Vector3d normal = polygonNormal(outline);
  for (std::size_t i = 2; i < outline.size(); ++i) {
    if (fanNormal(outline, i).dot(normal) < 0) return false;
  }
  return true;
}

std::vector<Triangle> triangulate(std::span<const Vector3d> outline) {
  return EarClipper(outline).clip();
}

}  // namespace likeness
