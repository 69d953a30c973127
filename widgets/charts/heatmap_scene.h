#pragma once

#include <QCoreApplication>

#include "widgets/charts/chart.h"
#include "widgets/charts/heat_table.h"
#include "widgets/charts/legend.h"

namespace likeness {

/// A table as the user has arranged it.
struct HeatView {
  HeatTable table;
  HeatShades shades;
  HeatOrder rows;
  HeatOrder columns;
  QList<CellIndex> selection;
  /// Cells shrink until all are in view, even if values and names no longer fit.
  bool fitted = false;
};

/// What lies under a point: a cell has a row and a column, a heading only one of them.
struct HeatHit {
  int row = -1;
  int column = -1;
  int footer = -1;

  [[nodiscard]] bool isCell() const { return row >= 0 && column >= 0; }
};

/// A heatmap laid out on one canvas. Headings, footers and the legend stay put while the cells scroll.
class HeatmapScene {
  Q_DECLARE_TR_FUNCTIONS(HeatmapScene)

public:
  HeatmapScene(const HeatView& view, const Canvas& canvas, const QPointF& scroll = {});

  static QSizeF figureSize(const HeatView& view, const ChartStyle& style);

  /// The part of the canvas that shows cells.
  [[nodiscard]] QRectF body() const { return body_; }
  [[nodiscard]] QSizeF overflow() const;
  [[nodiscard]] QRectF boxOf(CellIndex cell) const;
  [[nodiscard]] HeatHit hit(const QPointF& point) const;

  void draw(QPainter& painter, const HeatHit& hovered, std::optional<CellIndex> focus) const;

private:
  [[nodiscard]] QRectF boxAt(qsizetype rowPlace, qsizetype columnPlace) const;
  [[nodiscard]] QSizeF leastCell() const;
  [[nodiscard]] Legend legend() const;
  [[nodiscard]] double footerLine() const;
  [[nodiscard]] bool isNamed(qsizetype place, qsizetype hoveredPlace, double pitch) const;
  void drawCell(QPainter& painter, CellIndex index, const QRectF& box, bool withValue) const;
  void drawCells(QPainter& painter) const;
  void drawRowNames(QPainter& painter, int hovered) const;
  void drawColumnNames(QPainter& painter, int hovered) const;
  void drawFooters(QPainter& painter) const;
  void outline(QPainter& painter, CellIndex cell, const QPen& pen) const;

  const HeatView& view_;
  const HeatTable& table_;
  Canvas canvas_;
  QPointF scroll_;
  QSizeF cell_;
  QRectF body_;
  /// The room for a slanted column name; 0 if the names are level.
  double slant_ = 0;
};

}  // namespace likeness
