#include "widgets/charts/axes.h"

#include <QLocale>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

constexpr double tickLength = 4;

QString tickLabel(double value) {
  return QLocale().toString(value, 'g', 6);
}

QList<double> xTicks(const Frame& frame) {
  return ticksOf(frame.x, std::clamp(qRound(frame.box.width() / 48), 2, 10));
}

QList<double> yTicks(const Frame& frame) {
  return ticksOf(frame.y, std::clamp(qRound(frame.box.height() / 45), 2, 10));
}

double yLabelWidth(const Frame& frame, const ChartStyle& style) {
  double width = 0;
  for (const double tick : yTicks(frame)) width = std::max(width, style.widthOf(tickLabel(tick)));
  return std::ceil(width);
}

}  // namespace

QList<double> ticksOf(const Axis& axis, int wanted) {
  const auto [low, high] = std::minmax(axis.from, axis.to);
  const double least = std::max((high - low) / wanted, axis.whole ? 1.0 : 0.0);
  if (!std::isnormal(least)) return {};
  const double decade = std::pow(10, std::floor(std::log10(least)));
  double step = 10 * decade;
  for (const double multiple : {5, 2, 1}) {
    if (multiple * decade >= least * (1 - 1e-9)) step = multiple * decade;
  }
  QList<double> ticks;
  for (auto i = static_cast<qint64>(std::ceil(low / step - 1e-9)); i <= high / step + 1e-9; ++i) {
    ticks.append(i * step);
  }
  // A count from 1 has no tick at 0, so its start would go unlabelled.
  if (axis.whole && step > 2 && low > 0 && low <= 1) ticks.prepend(1);
  return ticks;
}

Frame Frame::within(const QRectF& area, const Axis& x, const Axis& y, const ChartStyle& style) {
  const double line = std::ceil(style.lineHeight());
  Frame frame{x, y, area.adjusted(0, std::round(line / 2), -line, -2 * line - tickLength - 4)};
  frame.box.setLeft(area.left() + line + yLabelWidth(frame, style) + tickLength + 9);
  return frame;
}

QPointF Frame::toPixel(const QPointF& value) const {
  return {box.left() + (value.x() - x.from) / (x.to - x.from) * box.width(),
          box.bottom() - (value.y() - y.from) / (y.to - y.from) * box.height()};
}

QPointF Frame::toValue(const QPointF& pixel) const {
  return {x.from + (pixel.x() - box.left()) / box.width() * (x.to - x.from),
          y.from + (box.bottom() - pixel.y()) / box.height() * (y.to - y.from)};
}

void Frame::drawGrid(QPainter& painter, const ChartStyle& style) const {
  painter.setPen(QPen(style.grid, 1));
  for (const double tick : xTicks(*this)) {
    const double at = toPixel({tick, 0}).x();
    painter.drawLine(QLineF(at, box.top(), at, box.bottom()));
  }
  for (const double tick : yTicks(*this)) {
    const double at = toPixel({0, tick}).y();
    painter.drawLine(QLineF(box.left(), at, box.right(), at));
  }
}

void Frame::drawAxes(QPainter& painter, const ChartStyle& style) const {
  const double line = style.lineHeight();
  const double labels = yLabelWidth(*this, style);
  painter.setFont(style.small);
  painter.setPen(QPen(style.muted, 1));
  painter.drawLine(box.bottomLeft(), box.bottomRight());
  painter.drawLine(box.topLeft(), box.bottomLeft());
  for (const double tick : xTicks(*this)) {
    const double at = toPixel({tick, 0}).x();
    painter.drawLine(QLineF(at, box.bottom(), at, box.bottom() + tickLength));
    drawLabel(painter, {at - 50, box.bottom() + tickLength + 1, 100, line}, Qt::AlignHCenter,
              tickLabel(tick));
  }
  const double labelsLeft = box.left() - tickLength - 3 - labels;
  for (const double tick : yTicks(*this)) {
    const double at = toPixel({0, tick}).y();
    painter.drawLine(QLineF(box.left() - tickLength, at, box.left(), at));
    drawLabel(painter, {labelsLeft, at - line / 2, labels, line}, Qt::AlignRight, tickLabel(tick));
  }
  painter.setPen(style.text);
  drawLabel(painter, {box.left(), box.bottom() + tickLength + line + 3, box.width(), line}, Qt::AlignHCenter,
            x.title);
  drawUprightLabel(painter, {labelsLeft - line - 5, box.top(), line, box.height()}, Qt::AlignHCenter,
                   y.title);
}

}  // namespace likeness
