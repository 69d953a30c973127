#pragma once

#include "widgets/charts/heatmap_scene.h"

namespace likeness {

/// A table of values in coloured cells. A click on a heading sorts by it; Ctrl and Shift extend the
/// selection.
class Heatmap final : public Chart {
  Q_OBJECT

public:
  enum class Click { Selects, Opens };

  explicit Heatmap(Click click = Click::Selects, QWidget* parent = nullptr);

  /// Keeps the sorting and the scroll position, so it may be called for every cell that arrives.
  void setTable(HeatTable table);
  void setColouring(Colouring colouring);
  void setFitted(bool fitted);
  /// Does not emit `selectionChanged`.
  void setSelection(const QList<CellIndex>& cells);

  [[nodiscard]] const HeatView& view() const { return view_; }
  /// Scrolls the cell into view, and says where it is in the viewport.
  QRectF reveal(CellIndex cell);

  [[nodiscard]] QString title() const override { return view_.table.title; }
  [[nodiscard]] bool isEmpty() const override { return view_.table.cells.isEmpty(); }
  [[nodiscard]] Table numbers() const override;
  [[nodiscard]] QSizeF figureSize(const ChartStyle& style) const override;
  void draw(QPainter& painter, const Canvas& canvas) const override;
  [[nodiscard]] QString describe(const QPointF& point) const override;

Q_SIGNALS:
  void selectionChanged(const QList<likeness::CellIndex>& cells);
  /// By a double click or Enter. The column is -1 if a row's name was clicked.
  void opened(likeness::CellIndex cell);

protected:
  [[nodiscard]] QSizeF overflow() const override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  [[nodiscard]] HeatmapScene scene() const;
  [[nodiscard]] HeatHit hit(const QPointF& point) const;
  [[nodiscard]] QString describe(CellIndex index) const;
  void arrange();
  /// Best first, then worst first, then the table's own order.
  void cycleSort(HeatOrder& order, const QString& key);
  void select(CellIndex cell, Qt::KeyboardModifiers modifiers);

  HeatView view_;
  Click click_;
  CellIndex current_;
  CellIndex anchor_;
};

}  // namespace likeness
