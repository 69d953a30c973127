#include "widgets/map/signposts.h"

#include <QtMath>
#include <algorithm>
#include <numbers>
#include <span>

namespace likeness {
namespace {

/// How many steps from its model a signpost may stand.
constexpr int rings = 5;

/// Which parts of the plane are drawn on, to the nearest cell.
class Occupancy {
public:
  /// Nothing outside `area` counts as free.
  Occupancy(const QRectF& area, double cell)
      : origin_(area.topLeft()),
        cell_(cell),
        cells_(0, 0, qCeil(area.width() / cell), qCeil(area.height() / cell)),
        taken_(static_cast<std::size_t>(cells_.width()) * cells_.height()) {}

  void take(const QRectF& box) {
    const QRect under = cellsUnder(box) & cells_;
    for (int y = under.top(); y <= under.bottom(); ++y)
      std::fill_n(taken_.begin() + indexOf(under.left(), y), under.width(), 1);
  }

  [[nodiscard]] bool isFree(const QRectF& box) const {
    const QRect under = cellsUnder(box);
    if (!cells_.contains(under)) return false;
    for (int y = under.top(); y <= under.bottom(); ++y) {
      if (std::ranges::count(std::span(taken_).subspan(indexOf(under.left(), y), under.width()), 1) > 0)
        return false;
    }
    return true;
  }

private:
  [[nodiscard]] QRect cellsUnder(const QRectF& box) const {
    const auto cellAt = [this](const QPointF& point) {
      const QPointF at = (point - origin_) / cell_;
      return QPoint(qFloor(at.x()), qFloor(at.y()));
    };
    return {cellAt(box.topLeft()), cellAt(box.bottomRight())};
  }

  [[nodiscard]] std::ptrdiff_t indexOf(int x, int y) const { return std::ptrdiff_t{y} * cells_.width() + x; }

  QPointF origin_;
  double cell_;
  QRect cells_;
  std::vector<std::uint8_t> taken_;
};

QRectF around(const QPointF& centre, const QSizeF& size) {
  return {centre - QPointF(size.width(), size.height()) / 2, size};
}

std::optional<QRectF> findRoom(const Occupancy& occupancy, const QPointF& anchor, const QSizeF& size,
                               double step) {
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
  const double step = std::max(8.0, 0.75 * scale);
  const double reach = widestName + rings * step;
  const QRectF area(scale * atlas.extent.topLeft(), scale * atlas.extent.size());
  Occupancy occupancy(area.adjusted(-reach, -reach, reach, reach), std::max(4.0, markerSize / 3));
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
    if (const auto box = findRoom(occupancy, scale * atlas.at(category.typical), size, step)) {
      occupancy.take(*box);
      signposts.push_back({index, *box});
    }
  }
  return signposts;
}

}  // namespace likeness
