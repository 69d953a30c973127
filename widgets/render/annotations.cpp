#include "widgets/render/annotations.h"

#include <QPainter>

#include "core/library/real_size.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

using theme::Role;
using theme::Type;

constexpr qreal inset = 10;

/// The greatest of 1, 2 and 5 times a power of ten that is not above `limit`.
double roundBelow(double limit) {
  const double power = std::pow(10, std::floor(std::log10(limit)));
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

/// On a plate, so that it can be read over the model too. Returns the plate.
QRectF paintTag(QPainter& painter, const QPointF& topLeft, const QString& text, Role ink,
                const QColor& plate) {
  const QRectF box(topLeft, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + QSizeF(8, 2));
  painter.setPen(Qt::NoPen);
  painter.setBrush(plate);
  painter.drawRoundedRect(box, 4, 4);
  painter.setPen(theme::colour(ink));
  painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
  return box;
}

QColor backdrop() {
  QColor colour = theme::colour(Role::Tile);
  colour.setAlphaF(0.8F);
  return colour;
}

void paintScaleBar(QPainter& painter, const Pane& pane, const Projection& projection) {
  const double perPixel = pane.inFileUnits(1 / projection.pixelsPerUnit()) * pane.metresPerUnit.value_or(1);
  const double pixels = roundBelow(perPixel * std::min(90.0, projection.area().width() / 3)) / perPixel;
  const QPointF start = projection.area().bottomLeft() + QPointF(inset, -inset - 3.5);
  const QPointF end = start + QPointF(pixels, 0);
  const QPointF tick(0, 3);

  painter.setPen(QPen(theme::colour(Role::MutedText), 1));
  painter.drawLines({QLineF(start, end), QLineF(start - tick, start + tick), QLineF(end - tick, end + tick)});
  painter.setFont(theme::font(Type::Small));
  paintTag(painter, end + QPointF(2, -painter.fontMetrics().height() / 2.0 - 1),
           formatLength(pane, static_cast<float>(pixels) / projection.pixelsPerUnit()), Role::MutedText,
           backdrop());
}

}  // namespace

void paintCaptions(QPainter& painter, const Pane& pane, const Projection& projection) {
  const auto fitted = [&](const QString& text) {
    return painter.fontMetrics().elidedText(text, Qt::ElideMiddle,
                                            static_cast<int>(projection.area().width() - 2 * inset));
  };
  painter.setFont(theme::font(Type::Strong));
  const QPointF corner = projection.area().topLeft() + QPointF(inset - 4, inset - 3);
  const QRectF title = paintTag(painter, corner, fitted(pane.title), Role::Text, backdrop());
  if (!pane.remark.isEmpty()) {
    painter.setFont(theme::font(Type::Small));
    paintTag(painter, title.bottomLeft() + QPointF(4, 2), fitted(pane.remark), Role::Surface,
             theme::colour(Role::Warning));
  }
  paintScaleBar(painter, pane, projection);
}

void paintSection(QPainter& painter, const std::vector<Segment>& outline, const Projection& projection) {
  QList<QLineF> lines;
  for (const auto& [from, to] : outline) lines << QLineF(projection.toScreen(from), projection.toScreen(to));
  painter.setPen(QPen(theme::colour(Role::Accent), 1.75, Qt::SolidLine, Qt::SquareCap));
  painter.drawLines(lines);
}

void paintRuler(QPainter& painter, const std::vector<Vector3>& ends, const QString& reading,
                const Projection& projection) {
  const QLineF line(projection.toScreen(ends.front()), projection.toScreen(ends.back()));
  painter.setPen(QPen(theme::colour(Role::Surface), 4));
  painter.drawLine(line);
  painter.setPen(QPen(theme::colour(Role::Accent), 2));
  painter.drawLine(line);
  painter.setBrush(theme::colour(Role::Surface));
  for (const QPointF& end : {line.p1(), line.p2()}) painter.drawEllipse(end, 3.5, 3.5);
  if (reading.isEmpty()) return;

  painter.setFont(theme::font(Type::Strong));
  const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, reading);
  paintTag(painter, line.center() - QPointF(size.width() / 2 + 4, size.height() + 8), reading, Role::OnAccent,
           theme::colour(Role::Accent));
}

QString formatLength(const Pane& pane, float length) {
  return ui::withLocalDecimals(formatSize(pane.inFileUnits(length), 1, pane.metresPerUnit));
}

}  // namespace likeness
