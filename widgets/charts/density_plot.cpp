#include "widgets/charts/density_plot.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace likeness {

DensityPlot::DensityPlot(QWidget* parent) : Chart(parent) {
  viewport()->setCursor(Qt::CrossCursor);
}

void DensityPlot::setDensity(Density density, Titles titles) {
  density_ = std::move(density);
  titles_ = std::move(titles);
  dragging_ = dragging_ && !isEmpty();
  refresh();
}

void DensityPlot::setBrush(const QRect& ranks) {
  brush_ = ranks;
  viewport()->update();
}

QPointF DensityPlot::positionOf(QPoint ranks) const {
  return frame(screenCanvas()).toPixel(ranks);
}

Table DensityPlot::numbers() const {
  Table table{.columns = {{titles_.down.toStdString()},
                          {titles_.across.toStdString()},
                          {titles_.count.toStdString()}}};
  for (int y = 0; y < density_.bins; ++y) {
    for (int x = 0; x < density_.bins; ++x) {
      const QPointF first = density_.ranksIn({x, y, 1, 1}).topLeft();
      table.rows.push_back({first.y(), first.x(), static_cast<double>(density_.at({x, y}))});
    }
  }
  return table;
}

QSizeF DensityPlot::figureSize(const ChartStyle& style) const {
  return {440 + colourBarWidth(density_.peak(), style), 410};
}

Frame DensityPlot::frame(const Canvas& canvas) const {
  const double end = density_.bins * density_.ranksPerBin + 0.5;
  Frame frame = Frame::within(canvas.area.adjusted(0, 0, -colourBarWidth(density_.peak(), canvas.style), 0),
                              {titles_.across, 0.5, end, true}, {titles_.down, end, 0.5, true}, canvas.style);
  const double side = std::max(1.0, std::floor(std::min(frame.box.width(), frame.box.height())));
  frame.box = {frame.box.left() + std::floor((frame.box.width() - side) / 2), frame.box.top(), side, side};
  return frame;
}

void DensityPlot::draw(QPainter& painter, const Canvas& canvas) const {
  const ChartStyle& style = canvas.style;
  const Frame axes = frame(canvas);
  const quint32 peak = density_.peak();
  drawDensity(painter, axes.box, density_, peak, style);
  painter.setPen(style.grid);
  painter.drawRect(axes.box);
  axes.drawAxes(painter, style);
  drawColourBar(painter,
                {axes.box.right() + 14, axes.box.top(), colourBarWidth(peak, style), axes.box.height()}, peak,
                titles_.count, style);
  painter.setFont(style.bold);
  drawLabel(painter, axes.box.adjusted(0, 4, -6, style.lineHeight() + 4 - axes.box.height()), Qt::AlignRight,
            density_.correlationText());
  if (!canvas.onScreen || brush_.isNull()) return;
  const QRectF ranks = QRectF(brush_).translated(-0.5, -0.5);
  QColor wash = style.accent;
  wash.setAlphaF(0.15F);
  painter.setBrush(wash);
  painter.setPen(QPen(style.accent, 2));
  painter.drawRect(QRectF(axes.toPixel(ranks.topLeft()), axes.toPixel(ranks.bottomRight())) & axes.box);
}

QPoint DensityPlot::clamped(QPoint bin) const {
  return {std::clamp(bin.x(), 0, density_.bins - 1), std::clamp(bin.y(), 0, density_.bins - 1)};
}

QPoint DensityPlot::binAt(const QPointF& point) const {
  const QPointF bin = (frame(screenCanvas()).toValue(point) - QPointF(0.5, 0.5)) / density_.ranksPerBin;
  return clamped({static_cast<int>(bin.x()), static_cast<int>(bin.y())});
}

QString DensityPlot::describe(const QPointF& point) const {
  if (!frame(screenCanvas()).box.contains(point)) return {};
  const QPoint bin = binAt(point);
  const QRect ranks = density_.ranksIn({bin, bin});
  const auto line = [](const QString& title, int from, int to) {
    return tr("%1: %2").arg(title, from == to ? QString::number(from) : tr("%1 to %2").arg(from).arg(to));
  };
  const int count = static_cast<int>(density_.at(bin));
  return QStringList{line(titles_.down, ranks.top(), ranks.bottom()),
                     line(titles_.across, ranks.left(), ranks.right()), line(titles_.count, count, count)}
      .join('\n');
}

void DensityPlot::brushTo(QPoint bin) {
  corner_ = bin;
  setBrush(density_.ranksIn(QRect::span(anchor_, corner_)));
}

void DensityPlot::mousePressEvent(QMouseEvent* event) {
  dragging_ = event->button() == Qt::LeftButton && !isEmpty();
  event->setAccepted(dragging_);
  if (!dragging_) return;
  anchor_ = binAt(event->position());
  brushTo(anchor_);
}

void DensityPlot::mouseMoveEvent(QMouseEvent* event) {
  if (dragging_) brushTo(binAt(event->position()));
}

void DensityPlot::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(dragging_, false)) return;
  brushTo(binAt(event->position()));
  Q_EMIT brushed(brush_);
}

void DensityPlot::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                    (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (key == Qt::Key_Escape && !brush_.isNull()) {
    setBrush({});
  } else if (step.isNull() || isEmpty() || event->modifiers().testFlag(Qt::AltModifier)) {
    event->ignore();
    return;
  } else {
    anchor_ = clamped(event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : anchor_ + step);
    brushTo(clamped(corner_ + step));
  }
  Q_EMIT brushed(brush_);
}

}  // namespace likeness
