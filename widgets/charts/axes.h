#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include "widgets/charts/chart_style.h"

namespace likeness {

struct Axis {
  QString title;
  /// The values at the left or bottom end, and at the right or top end. Either may be the larger.
  double from = 0;
  double to = 1;
  /// Ticks fall on whole numbers only, as for ranks.
  bool whole = false;
};

/// Round values on the axis, at most about `wanted` of them.
QList<double> ticksOf(const Axis& axis, int wanted);

/// The box between two axes, and the mapping between values and pixels.
struct Frame {
  Axis x;
  Axis y;
  QRectF box;

  /// Leaves room in `area` for the ticks and titles.
  static Frame within(const QRectF& area, const Axis& x, const Axis& y, const ChartStyle& style);

  [[nodiscard]] QPointF toPixel(const QPointF& value) const;
  [[nodiscard]] QPointF toValue(const QPointF& pixel) const;

  void drawGrid(QPainter& painter, const ChartStyle& style) const;
  void drawAxes(QPainter& painter, const ChartStyle& style) const;
};

}  // namespace likeness
