#pragma once

#include <QList>
#include <QRectF>
#include <functional>

#include "widgets/charts/chart_style.h"

namespace likeness {

struct LegendEntry {
  QString label;
  double swatchWidth = 0;
  std::function<void(QPainter& painter, const QRectF& box)> drawSwatch;
};

/// Entries that flow along a line and wrap, as words do.
class Legend {
public:
  Legend(QList<LegendEntry> entries, double width, const ChartStyle& style);

  [[nodiscard]] double height() const { return boxes_.isEmpty() ? 0 : boxes_.last().bottom(); }
  void draw(QPainter& painter, const QPointF& topLeft) const;

private:
  QList<LegendEntry> entries_;
  QList<QRectF> boxes_;
  ChartStyle style_;
};

}  // namespace likeness
