#include "widgets/charts/line_plot.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace likeness {
namespace {

constexpr double legendGap = 8;

QPen penOf(const Plot& plot, int index, const ChartStyle& style) {
  return plot.series[index].baseline ? QPen(style.muted, 1.2, Qt::DashLine) : style.seriesPen(index);
}

/// A circle, a square, a triangle or a diamond; hollow on every second round.
void drawMarker(QPainter& painter, const QPointF& at, int index, const ChartStyle& style) {
  const QColor colour = style.seriesPen(index).color();
  painter.setPen(QPen(colour, 1.2));
  painter.setBrush(index / 4 % 2 == 0 ? colour : style.paper);
  switch (index % 4) {
    case 0: painter.drawEllipse(at, 2.6, 2.6); break;
    case 1: painter.drawRect(QRectF(at.x() - 2.3, at.y() - 2.3, 4.6, 4.6)); break;
    case 2: painter.drawPolygon(QPolygonF({{0, -3.2}, {3, 2.3}, {-3, 2.3}}).translated(at)); break;
    default: painter.drawPolygon(QPolygonF({{0, -3.3}, {3.3, 0}, {0, 3.3}, {-3.3, 0}}).translated(at));
  }
}

void drawSeries(QPainter& painter, const Plot& plot, int index, const Frame& frame, const ChartStyle& style) {
  QPolygonF line;
  for (const QPointF& point : plot.series[index].points) line.append(frame.toPixel(point));
  QPen pen = penOf(plot, index, style);
  const bool dense = line.size() * 6 > frame.box.width();
  if (dense) pen.setWidthF(1.2);
  painter.setPen(pen);
  painter.drawPolyline(line);
  if (plot.series[index].baseline) return;
  const qsizetype stride = 1 + static_cast<qsizetype>(line.size() * (dense ? 50 : 14) / frame.box.width());
  for (qsizetype i = 0; i < line.size(); i += stride) drawMarker(painter, line[i], index, style);
}

/// Includes y = 0, so that heights can be compared, and is never empty.
QRectF rangeOf(const Plot& plot) {
  if (!plot.range.isEmpty()) return plot.range;
  QPolygonF all;
  for (const Series& series : plot.series) all += series.points;
  all.append({all.first().x(), 0});
  QRectF range = all.boundingRect();
  if (range.width() == 0) range.adjust(-1, 0, 1, 0);
  range.setHeight(range.height() > 0 ? range.height() * 1.05 : 1);
  return range;
}

std::optional<double> valueAt(const Series& series, double x) {
  const auto found = std::ranges::find(series.points, x, &QPointF::x);
  return found == series.points.end() ? std::nullopt : std::optional(found->y());
}

}  // namespace

void LinePlot::setPlot(Plot plot) {
  plot_ = std::move(plot);
  refresh();
}

bool LinePlot::isEmpty() const {
  return std::ranges::all_of(plot_.series, [](const Series& series) { return series.points.isEmpty(); });
}

Table LinePlot::numbers() const {
  Table table{.columns = {{plot_.xTitle.toStdString()}}};
  std::map<double, std::vector<Cell>> rows;
  for (const Series& series : plot_.series) {
    for (const QPointF& point : series.points) {
      rows.try_emplace(point.x(), plot_.series.size() + 1).first->second[table.columns.size()] = point.y();
    }
    table.columns.push_back({series.name.toStdString()});
  }
  for (auto& [x, row] : rows) {
    row.front() = x;
    table.rows.push_back(std::move(row));
  }
  return table;
}

QSizeF LinePlot::figureSize(const ChartStyle& style) const {
  return {520, 380 + legend(520, style).height()};
}

Legend LinePlot::legend(double width, const ChartStyle& style) const {
  QList<LegendEntry> entries;
  for (int i = 0; i < plot_.series.size(); ++i) {
    entries.append({plot_.series[i].name, 30, [this, i, style](QPainter& painter, const QRectF& box) {
                      painter.setPen(penOf(plot_, i, style));
                      painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
                      if (!plot_.series[i].baseline) drawMarker(painter, box.center(), i, style);
                    }});
  }
  return {entries, width, style};
}

Frame LinePlot::frame(const Canvas& canvas) const {
  const QRectF range = rangeOf(plot_);
  // However many curves there are, they keep half of the height.
  const double below = std::min(legend(canvas.area.width(), canvas.style).height(), canvas.area.height() / 2);
  return Frame::within(canvas.area.adjusted(0, 0, 0, -below - legendGap),
                       {plot_.xTitle, range.left(), range.right()},
                       {plot_.yTitle, range.top(), range.bottom()}, canvas.style);
}

void LinePlot::draw(QPainter& painter, const Canvas& canvas) const {
  const ChartStyle& style = canvas.style;
  const Frame axes = frame(canvas);
  axes.drawGrid(painter, style);
  axes.drawAxes(painter, style);
  painter.setRenderHint(QPainter::Antialiasing);
  // The first series matters most, so it lies on top.
  for (int i = static_cast<int>(plot_.series.size()) - 1; i >= 0; --i)
    drawSeries(painter, plot_, i, axes, style);
  const Legend key = legend(canvas.area.width(), style);
  key.draw(painter,
           {canvas.area.left(), std::max(canvas.area.bottom() - key.height(), canvas.area.center().y())});

  const auto x = canvas.onScreen && pointer() ? nearestX(axes, *pointer()) : std::nullopt;
  if (!x) return;
  painter.setPen(QPen(style.muted, 1));
  painter.drawLine(axes.toPixel({*x, axes.y.from}), axes.toPixel({*x, axes.y.to}));
  painter.setBrush(Qt::NoBrush);
  for (int i = 0; i < plot_.series.size(); ++i) {
    painter.setPen(QPen(penOf(plot_, i, style).color(), 1.5));
    if (const auto y = valueAt(plot_.series[i], *x)) painter.drawEllipse(axes.toPixel({*x, *y}), 5.5, 5.5);
  }
}

std::optional<double> LinePlot::nearestX(const Frame& frame, const QPointF& pixel) const {
  if (!frame.box.adjusted(-6, 0, 6, 0).contains(pixel)) return std::nullopt;
  const double wanted = frame.toValue(pixel).x();
  double nearest = std::numeric_limits<double>::infinity();
  for (const Series& series : plot_.series) {
    for (const QPointF& point : series.points) {
      if (std::abs(point.x() - wanted) < std::abs(nearest - wanted)) nearest = point.x();
    }
  }
  return nearest;
}

QString LinePlot::describe(const QPointF& point) const {
  const auto x = nearestX(frame(screenCanvas()), point);
  if (!x) return {};
  QStringList lines{tr("%1: %2").arg(plot_.xTitle, locale().toString(*x, 'g', 4))};
  for (const Series& series : plot_.series) {
    if (const auto y = valueAt(series, *x))
      lines.append(tr("%1: %2").arg(series.name, locale().toString(*y, 'g', 3)));
  }
  return lines.join('\n');
}

}  // namespace likeness
