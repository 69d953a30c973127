#pragma once

#include <QImage>
#include <functional>

#include "widgets/charts/chart.h"
#include "widgets/charts/legend.h"

namespace likeness {

/// A square of graded marks between items that come in named blocks, as in a tier image.
struct BlockTable {
  struct Block {
    QString name;
    int size = 0;
  };

  QString title;
  QString rowTitle;
  QString columnTitle;
  /// Along both axes. Their sizes add up to the number of items.
  QList<Block> blocks;
  QStringList items;
  /// The meaning of levels 1 and up, weakest first. Level 0 is no mark.
  QStringList levelNames;
  /// In `Format_Grayscale8`, a level for each pixel. It may have fewer pixels a side than there are items.
  QImage levels;
};

class BlockImage final : public Chart {
  Q_OBJECT

public:
  using Chart::Chart;

  void setTable(BlockTable table);
  /// Shows all of it at once, rather than large enough to name the blocks.
  void setFitted(bool fitted);

  [[nodiscard]] QString title() const override { return table_.title; }
  [[nodiscard]] bool isEmpty() const override { return table_.items.isEmpty(); }
  [[nodiscard]] Table numbers() const override;
  [[nodiscard]] QSizeF figureSize(const ChartStyle& style) const override;
  void draw(QPainter& painter, const Canvas& canvas) const override;
  [[nodiscard]] QString describe(const QPointF& point) const override;

Q_SIGNALS:
  void rowOpened(int item);

protected:
  [[nodiscard]] QSizeF overflow() const override;
  void mousePressEvent(QMouseEvent* event) override;

private:
  struct Layout;

  [[nodiscard]] Layout layOut(const Canvas& canvas) const;
  [[nodiscard]] Legend legend(double width, const ChartStyle& style) const;
  /// The items at a point of the viewport: x is the column's and y the row's.
  [[nodiscard]] std::optional<QPoint> itemsAt(const QPointF& point) const;
  [[nodiscard]] int levelAt(QPoint items) const;
  void drawBlocks(QPainter& painter, const Layout& layout, const ChartStyle& style) const;

  BlockTable table_;
  bool fitted_ = true;
  /// The levels at the size last drawn, which costs too much to work out for each move of the pointer.
  mutable QImage shrunk_;
};

}  // namespace likeness
