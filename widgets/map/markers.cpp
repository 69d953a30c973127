#include "widgets/map/markers.h"

#include <QPainter>
#include <QPixmapCache>
#include <array>
#include <cmath>
#include <numbers>

namespace likeness {
namespace {

/// A polygon whose corners alternate between two radii, the first one `turn` degrees from straight up.
struct Outline {
  int corners = 0;
  double outer = 1;
  double inner = 1;
  double turn = 0;
};

constexpr std::array<Outline, 7> outlines{{{24, 0.8, 0.8},
                                           {4, 0.98, 0.98, 45},
                                           {3, 1.05, 1.05},
                                           {4, 1, 1},
                                           {10, 1.05, 0.55},
                                           {3, 1.05, 1.05, 180},
                                           {8, 1.2, 0.5, 45}}};

QPolygonF polygonOf(const Outline& outline, double radius) {
  QPolygonF polygon;
  for (int corner = 0; corner < outline.corners; ++corner) {
    const double angle = (outline.turn / 180 + 2.0 * corner / outline.corners) * std::numbers::pi;
    polygon << radius * (corner % 2 == 0 ? outline.outer : outline.inner) *
                   QPointF(std::sin(angle), -std::cos(angle));
  }
  return polygon;
}

}  // namespace

QColor markerColour(const Atlas& atlas, std::size_t category, const ChartStyle& style) {
  const MapCategory& shown = atlas.categories[category];
  if (shown.rest) return style.isDark() ? QColor(0x5c6067) : QColor(0xc2c0ba);
  return shown.shade ? style.density(0.1 + 0.9 * *shown.shade)
                     : style.seriesPen(static_cast<int>(shown.rank)).color();
}

QPixmap markerOf(const Atlas& atlas, std::size_t category, const ChartStyle& style, int size,
                 qreal pixelRatio) {
  const QColor colour = markerColour(atlas, category, style);
  const std::size_t shape =
      atlas.categories[category].rest ? 0 : atlas.categories[category].rank % outlines.size();
  const QString key = QString("marker %1 %2 %3 %4").arg(colour.rgb()).arg(shape).arg(size).arg(pixelRatio);
  QPixmap marker;
  if (QPixmapCache::find(key, &marker)) return marker;

  marker = QPixmap(QSize(size, size) * pixelRatio);
  marker.setDevicePixelRatio(pixelRatio);
  marker.fill(Qt::transparent);
  {
    QPainter painter(&marker);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(polygonOf(outlines[shape], size / 2.0));
  }
  QPixmapCache::insert(key, marker);
  return marker;
}

}  // namespace likeness
