#include "widgets/map/map_painter.h"

#include <QPixmapCache>
#include <QWidget>
#include <bit>

#include "widgets/map/markers.h"
#include "widgets/state/thumbnails.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

using theme::Role;

constexpr float fadedOpacity = 0.28F;
constexpr int legendColumn = 170;
constexpr int legendLine = 18;

int legendLines(int height) {
  return std::max(1, (height - 2 * theme::margin) / legendLine);
}

QRectF square(const QPointF& centre, double side) {
  return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

}  // namespace

MapPainter::MapPainter(QPaintDevice& device, const QWidget& view, const Atlas& atlas, const MapCamera& camera,
                       Thumbnails& thumbnails)
    : painter_(&device),
      bounds_(view.rect()),
      style_(ChartStyle::forScreen(view)),
      atlas_(atlas),
      camera_(camera),
      thumbnails_(thumbnails),
      markers_(atlas.categories.size()) {
  painter_.fillRect(bounds_, theme::colour(Role::Surface));
  painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void MapPainter::drawModels(std::span<const std::size_t> selected) {
  // More than Thumbnails keeps would be fetched again and again.
  constexpr std::size_t mostPictures = 700;
  // More take too long to paint one by one, and are too small to tell apart by shape.
  constexpr std::size_t mostMarkers = 4000;
  std::vector<std::size_t> inSight;
  for (std::size_t row = 0; row < atlas_.points.size(); ++row) {
    if (bounds_.intersects(square(camera_.toView(atlas_.at(row)), camera_.markerSize())))
      inSight.push_back(row);
  }
  std::vector<bool> faded(atlas_.points.size(), selected.size() > 1);
  for (const std::size_t row : selected) faded[row] = false;
  if (inSight.size() > mostMarkers) return drawDots(inSight, faded);
  for (const std::size_t row : inSight) {
    painter_.setOpacity(faded[row] ? fadedOpacity : 1);
    if (camera_.showsPictures() && inSight.size() <= mostPictures) {
      drawMedallion(row);
    } else {
      drawMarker(camera_.toView(atlas_.at(row)), atlas_.categoryOf[row]);
    }
  }
  painter_.setOpacity(1);
}

void MapPainter::drawDots(std::span<const std::size_t> rows, const std::vector<bool>& faded) {
  std::vector<std::array<QRgb, 2>> inks;
  for (std::size_t category = 0; category < atlas_.categories.size(); ++category) {
    const QColor colour = markerColour(atlas_, category, style_);
    inks.push_back({colour.rgb(), theme::blend(style_.paper, colour, fadedOpacity).rgb()});
  }
  const qreal ratio = painter_.device()->devicePixelRatio();
  QImage dots((bounds_.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
  dots.setDevicePixelRatio(ratio);
  dots.fill(Qt::transparent);
  const int side = qRound(ratio * std::max(0.7 * camera_.scale, 2.0));
  auto* const pixels = reinterpret_cast<QRgb*>(dots.bits());
  const QRect whole = dots.rect();
  // The faded come first, so that none hides a selected one.
  for (const bool faint : {true, false}) {
    for (const std::size_t row : rows) {
      if (faded[row] != faint) continue;
      const QPoint corner = square(ratio * camera_.toView(atlas_.at(row)), side).topLeft().toPoint();
      const QRect dot = QRect(corner, QSize(side, side)) & whole;
      for (int y = dot.top(); y <= dot.bottom(); ++y) {
        std::fill_n(pixels + y * whole.width() + dot.left(), dot.width(),
                    inks[atlas_.categoryOf[row]][faint ? 1 : 0]);
      }
    }
  }
  painter_.drawImage(0, 0, dots);
}

void MapPainter::drawMarker(const QPointF& centre, std::size_t category) {
  const int size = qRound(std::min(camera_.markerSize(), 15.0));
  QPixmap& marker = markers_[category];
  if (marker.isNull())
    marker = markerOf(atlas_, category, style_, size, painter_.device()->devicePixelRatio());
  painter_.drawPixmap(square(centre, size).topLeft(), marker);
}

void MapPainter::drawMedallion(std::size_t row) {
  const QPointF centre = camera_.toView(atlas_.at(row));
  const double size = camera_.markerSize();
  const double rim = std::clamp(size / 24, 1.5, 3.0);
  painter_.setPen(QPen(markerColour(atlas_, atlas_.categoryOf[row], style_), rim));
  painter_.setBrush(theme::colour(Role::Tile));
  painter_.drawEllipse(square(centre, size - rim));
  drawPicture(square(centre, 0.74 * size), row);
  if (size < 56) return;

  const QPointF badge = centre + 0.34 * QPointF(size, size);
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(theme::colour(Role::Surface));
  painter_.drawEllipse(square(badge, 19));
  drawMarker(badge, atlas_.categoryOf[row]);
}

void MapPainter::drawPicture(const QRectF& box, std::size_t row) {
  const QPixmap full = thumbnails_.picture(atlas_.collection, row);
  if (full.isNull()) return;
  // The painter's filter is only good for shrinking by up to a half.
  const auto pixels = static_cast<unsigned>(box.width() * painter_.device()->devicePixelRatio());
  const int side = std::min(static_cast<int>(std::bit_ceil(pixels)), full.width());
  const QString key = QString("map picture %1 %2").arg(full.cacheKey()).arg(side);
  QPixmap picture;
  if (!QPixmapCache::find(key, &picture)) {
    picture = full.scaledToWidth(side, Qt::SmoothTransformation);
    QPixmapCache::insert(key, picture);
  }
  painter_.drawPixmap(box, picture, picture.rect());
}

void MapPainter::drawSignposts(std::span<const Signpost> signposts) {
  painter_.setFont(style_.small);
  for (const Signpost& signpost : signposts) {
    const QRectF box = signpost.box.translated(camera_.offset);
    if (!bounds_.contains(box)) continue;
    const MapCategory& category = atlas_.categories[signpost.category];
    const double side = camera_.signpostPictureSize();
    const QRectF picture(box.center().x() - side / 2, box.top(), side, side);
    const QRectF name = box.adjusted(0, side, 0, 0);

    const QPointF target = camera_.toView(atlas_.at(category.typical));
    const QRectF& from = side > 0 && target.y() < name.top() ? picture : name;
    QLineF leader({std::clamp(target.x(), from.left(), from.right()),
                   std::clamp(target.y(), from.top(), from.bottom())},
                  target);
    leader.setLength(std::max(leader.length() - camera_.markerSize() / 2, 0.1));
    painter_.setPen(QPen(theme::blend(style_.paper, style_.text, 0.35F), 1));
    painter_.drawLine(leader);

    if (side > 0) drawPicture(picture, category.typical);
    painter_.setPen(style_.text);
    drawLabel(painter_, name, Qt::AlignHCenter, category.name);
  }
}

void MapPainter::drawRing(std::size_t row, Qt::PenStyle line) {
  painter_.setPen(QPen(theme::colour(Role::Text), 2, line));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawEllipse(square(camera_.toView(atlas_.at(row)), camera_.markerSize() + 6));
}

void MapPainter::drawCard(std::size_t row) {
  constexpr double width = 150;
  const double side = camera_.markerSize() < 100 ? 120 : 0;
  const double line = style_.lineHeight() + 2;
  const QPointF centre = camera_.toView(atlas_.at(row));
  const double reach = camera_.markerSize() / 2 + theme::gap;
  QRectF card(centre.x() + reach, 0, width, side + 2 * line + 2 * theme::gap);
  if (card.right() > bounds_.right()) card.moveRight(centre.x() - reach);
  card.moveTop(std::max(std::min(centre.y() - card.height() / 2, bounds_.bottom() - card.height() - 2), 2.0));

  painter_.setPen(theme::colour(Role::Border));
  painter_.setBrush(theme::colour(Role::Window));
  painter_.drawRoundedRect(card, theme::radius, theme::radius);
  if (side > 0) drawPicture({card.center().x() - side / 2, card.top() + theme::tight, side, side}, row);
  const QRectF text(card.left() + theme::gap, card.top() + side + theme::gap, width - 2 * theme::gap, line);
  painter_.setFont(style_.bold);
  painter_.setPen(style_.text);
  drawLabel(painter_, text, Qt::AlignHCenter, toQString(atlas_.collection->model(row).name));
  painter_.setFont(style_.small);
  painter_.setPen(style_.muted);
  drawLabel(painter_, text.translated(0, line), Qt::AlignHCenter,
            atlas_.categories[atlas_.categoryOf[row]].name);
}

void MapPainter::drawLasso(const QPolygonF& outline) {
  QColor wash = theme::colour(Role::Accent);
  painter_.setPen(QPen(wash, 1.5, Qt::DashLine));
  wash.setAlphaF(0.12F);
  painter_.setBrush(wash);
  painter_.drawPolygon(outline, Qt::WindingFill);
}

int MapPainter::legendWidth(const QWidget& view, const Atlas& atlas) {
  const int lines = legendLines(view.height());
  return theme::margin + legendColumn * ((static_cast<int>(atlas.categories.size()) + lines - 1) / lines);
}

void MapPainter::drawLegend() {
  constexpr int marker = 12;
  const int lines = legendLines(qRound(bounds_.height()));
  painter_.fillRect(QRectF(bounds_.topRight(), QSizeF(painter_.device()->width(), bounds_.height())),
                    style_.paper);
  painter_.setFont(style_.small);
  painter_.setPen(style_.text);
  for (int index = 0; index < std::ssize(atlas_.categories); ++index) {
    const QPoint corner(qRound(bounds_.right()) + theme::margin + index / lines * legendColumn,
                        theme::margin + index % lines * legendLine);
    painter_.drawPixmap(corner + QPoint(0, (legendLine - marker) / 2),
                        markerOf(atlas_, index, style_, marker, painter_.device()->devicePixelRatio()));
    drawLabel(painter_,
              QRect(corner, QSize(legendColumn, legendLine)).adjusted(marker + 6, 0, -theme::gap, 0),
              Qt::AlignLeft, atlas_.categories[index].name);
  }
}

}  // namespace likeness
