#pragma once

#include "widgets/charts/chart.h"
#include "widgets/charts/density.h"
#include "widgets/charts/heat_table.h"

namespace likeness {

/// A density for each pair of some methods.
struct TileTable {
  QString title;
  /// Says what a tile's axes are.
  QString caption;
  QString countTitle;
  /// Each hint, such as a score, is printed under its name.
  QList<Heading> methods;
  /// The lower triangle, row by row: (1, 0), (2, 0), (2, 1) and so on. One with no bins is still awaited.
  QList<Density> tiles;

  /// Where each of `tiles` lies.
  [[nodiscard]] QList<CellIndex> cells() const;
  [[nodiscard]] const Density& at(CellIndex cell) const {
    return tiles[cell.row * (cell.row - 1) / 2 + cell.column];
  }
};

/// Small densities in a triangle, on one colour scale, as in Gregor et al.'s Fig. 3.
class TileMatrix final : public Chart {
  Q_OBJECT

public:
  using Chart::Chart;

  void setTable(TileTable table);
  [[nodiscard]] const TileTable& table() const { return table_; }

  /// Where a tile is in the viewport.
  [[nodiscard]] QRectF boxOf(CellIndex cell) const;

  [[nodiscard]] QString title() const override { return table_.title; }
  [[nodiscard]] bool isEmpty() const override { return table_.tiles.isEmpty(); }
  [[nodiscard]] Table numbers() const override;
  [[nodiscard]] QSizeF figureSize(const ChartStyle& style) const override;
  void draw(QPainter& painter, const Canvas& canvas) const override;
  [[nodiscard]] QString describe(const QPointF& point) const override;

Q_SIGNALS:
  /// By a click or Enter.
  void chosen(likeness::CellIndex cell);

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  struct Layout;

  [[nodiscard]] Layout layOut(const Canvas& canvas) const;

  [[nodiscard]] std::optional<CellIndex> cellAt(const QPointF& point) const;
  void drawNames(QPainter& painter, const Layout& layout, const ChartStyle& style) const;

  TileTable table_;
  quint32 peak_ = 0;
  CellIndex current_{1, 0};
};

}  // namespace likeness
