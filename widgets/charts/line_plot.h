#pragma once

#include <QPointF>

#include "widgets/charts/axes.h"
#include "widgets/charts/chart.h"
#include "widgets/charts/legend.h"

namespace likeness {

struct Series {
  QString name;
  /// By rising x.
  QList<QPointF> points;
  /// Drawn thin and grey, as something to compare with.
  bool baseline = false;
};

struct Plot {
  QString title;
  QString xTitle;
  QString yTitle;
  QList<Series> series;
  /// The values that the axes span, with `top()` the least y. If empty, they span the data.
  QRectF range = {};
};

/// Curves over titled axes. Each differs from the others in colour, dashes and markers.
class LinePlot final : public Chart {
  Q_OBJECT

public:
  using Chart::Chart;

  void setPlot(Plot plot);
  [[nodiscard]] const Plot& plot() const { return plot_; }

  [[nodiscard]] QString title() const override { return plot_.title; }
  [[nodiscard]] bool isEmpty() const override;
  [[nodiscard]] Table numbers() const override;
  [[nodiscard]] QSizeF figureSize(const ChartStyle& style) const override;
  void draw(QPainter& painter, const Canvas& canvas) const override;
  [[nodiscard]] QString describe(const QPointF& point) const override;

private:
  [[nodiscard]] Legend legend(double width, const ChartStyle& style) const;
  [[nodiscard]] Frame frame(const Canvas& canvas) const;
  /// The x of the data point that is nearest to a pixel inside the frame.
  [[nodiscard]] std::optional<double> nearestX(const Frame& frame, const QPointF& pixel) const;

  Plot plot_;
};

}  // namespace likeness
