#include "widgets/map/signposts.h"

#include <QSet>
#include <QtMath>
#include <numbers>

namespace likeness {
namespace {

/// Which parts of the plane are drawn on, to the nearest cell.
class Occupancy {
public:
  explicit Occupancy(double cell) : cell_(cell) {}

  void take(const QRectF& box) {
    std::ignore = anyCell(box, [this](const QPoint& cell) {
      taken_.insert(cell);
      return false;
    });
  }

  [[nodiscard]] bool isFree(const QRectF& box) const {
    return !anyCell(box, [this](const QPoint& cell) { return taken_.contains(cell); });
  }

private:
  template <class Test>
  [[nodiscard]] bool anyCell(const QRectF& box, Test test) const {
    for (int y = qFloor(box.top() / cell_); y <= qFloor(box.bottom() / cell_); ++y) {
      for (int x = qFloor(box.left() / cell_); x <= qFloor(box.right() / cell_); ++x) {
        if (test(QPoint(x, y))) return true;
      }
    }
    return false;
  }

  double cell_;
  QSet<QPoint> taken_;
};

QRectF around(const QPointF& centre, const QSizeF& size) {
  return {centre - QPointF(size.width(), size.height()) / 2, size};
}

std::optional<QRectF> findRoom(const Occupancy& occupancy, const QPointF& anchor, const QSizeF& size,
                               double step) {
  constexpr int rings = 5;
  constexpr int directions = 16;
  for (int ring = 1; ring <= rings; ++ring) {
    for (int direction = 0; direction < directions; ++direction) {
      const double angle = 2 * std::numbers::pi * direction / directions;
      const QPointF offset((size.width() / 2 + ring * step) * std::sin(angle),
                           -(size.height() / 2 + ring * step) * std::cos(angle));
      if (const QRectF box = around(anchor + offset, size); occupancy.isFree(box)) return box;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Signpost> placeSignposts(const Atlas& atlas, double scale, double markerSize, double pictureSize,
                                     const QFontMetricsF& metrics) {
  constexpr double widestName = 150;
  Occupancy occupancy(std::max(4.0, markerSize / 3));
  for (std::size_t row = 0; row < atlas.points.size(); ++row)
    occupancy.take(around(scale * atlas.at(row), 0.8 * QSizeF(markerSize, markerSize)));

  std::vector<std::size_t> order(atlas.categories.size());
  for (std::size_t index = 0; index < order.size(); ++index) order[atlas.categories[index].rank] = index;
  std::vector<Signpost> signposts;
  for (const std::size_t index : order) {
    const MapCategory& category = atlas.categories[index];
    if (category.rest || category.shade) continue;
    const QSizeF size(std::clamp(metrics.horizontalAdvance(category.name) + 2, pictureSize, widestName),
                      pictureSize + metrics.height());
    const double step = std::max(8.0, 0.75 * scale);
    if (const auto box = findRoom(occupancy, scale * atlas.at(category.typical), size, step)) {
      occupancy.take(*box);
      signposts.push_back({index, *box});
    }
  }
  return signposts;
}

}  // namespace likeness
