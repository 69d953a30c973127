#pragma once

#include "widgets/charts/axes.h"
#include "widgets/charts/chart.h"
#include "widgets/charts/density.h"

namespace likeness {

/// One density between titled axes, with a colour bar. Dragging, or Shift and the arrow keys, brushes a
/// region.
class DensityPlot final : public Chart {
  Q_OBJECT

public:
  struct Titles {
    QString chart;
    QString across;
    QString down;
    QString count;
  };

  explicit DensityPlot(QWidget* parent = nullptr);

  void setDensity(Density density, Titles titles);
  /// In ranks, with x across and y down; null for none. Does not emit `brushed`.
  void setBrush(const QRect& ranks);
  /// Where a pair of ranks lies in the viewport.
  [[nodiscard]] QPointF positionOf(QPoint ranks) const;

  [[nodiscard]] QString title() const override { return titles_.chart; }
  [[nodiscard]] bool isEmpty() const override { return density_.bins == 0; }
  [[nodiscard]] Table numbers() const override;
  [[nodiscard]] QSizeF figureSize(const ChartStyle& style) const override;
  void draw(QPainter& painter, const Canvas& canvas) const override;
  [[nodiscard]] QString describe(const QPointF& point) const override;

Q_SIGNALS:
  void brushed(const QRect& ranks);

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  [[nodiscard]] Frame frame(const Canvas& canvas) const;
  [[nodiscard]] QPoint clamped(QPoint bin) const;
  [[nodiscard]] QPoint binAt(const QPointF& point) const;
  void brushTo(QPoint bin);

  Density density_;
  Titles titles_;
  QRect brush_;
  /// The bins at which brushing began and has got to.
  QPoint anchor_;
  QPoint corner_;
  bool dragging_ = false;
};

}  // namespace likeness
