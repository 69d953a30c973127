#include "widgets/charts/tile_matrix.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

constexpr double tileGap = 5;

double widestHeading(const TileTable& table, const ChartStyle& style) {
  double widest = 0;
  for (const Heading& method : table.methods) {
    widest = std::max(
        {widest, QFontMetricsF(style.bold).horizontalAdvance(method.name), style.widthOf(method.hint)});
  }
  return std::ceil(widest);
}

/// In the top right corner, which agreement leaves empty. A small tile gets the number alone.
void drawCorrelation(QPainter& painter, const QRectF& box, const Density& tile, const ChartStyle& style) {
  if (!tile.correlation) return;
  QString text = tile.correlationText();
  if (style.widthOf(text) > box.width() * 0.55)
    text = QLocale().toString(*tile.correlation, 'f', box.width() > 64 ? 3 : 2);
  const double width = style.widthOf(text) + 4;
  if (width > box.width()) return;
  const QRectF corner(box.right() - width - 1, box.top() + 2, width, style.lineHeight());
  QColor backing = style.paper;
  backing.setAlphaF(0.8F);
  painter.fillRect(corner, backing);
  painter.setFont(style.small);
  painter.setPen(style.text);
  drawLabel(painter, corner, Qt::AlignHCenter, text);
}

}  // namespace

QList<CellIndex> TileTable::cells() const {
  QList<CellIndex> all;
  for (int row = 1; row < methods.size(); ++row) {
    for (int column = 0; column < row; ++column) all.append({row, column});
  }
  return all;
}

struct TileMatrix::Layout {
  QRectF area;
  /// The square that the tiles lie in.
  QRectF grid;
  double pitch = 0;

  [[nodiscard]] QRectF boxOf(CellIndex cell) const {
    return {grid.left() + cell.column * pitch, grid.top() + (cell.row - 1) * pitch, pitch - tileGap,
            pitch - tileGap};
  }
};

void TileMatrix::setTable(TileTable table) {
  table_ = std::move(table);
  peak_ = 0;
  for (const Density& tile : std::as_const(table_.tiles)) peak_ = std::max(peak_, tile.peak());
  if (current_.row >= table_.methods.size()) current_ = {1, 0};
  refresh();
}

QRectF TileMatrix::boxOf(CellIndex cell) const {
  return layOut(screenCanvas()).boxOf(cell);
}

Table TileMatrix::numbers() const {
  Table table{
      .columns = {
          {"method_down"}, {"method_across"}, {"spearman"}, {"rank_down"}, {"rank_across"}, {"pairs"}}};
  for (const CellIndex cell : table_.cells()) {
    const Density& tile = table_.at(cell);
    for (int bin = 0; bin < tile.counts.size(); ++bin) {
      if (tile.counts[bin] == 0) continue;
      const QPointF first = tile.ranksIn({bin % tile.bins, bin / tile.bins, 1, 1}).topLeft();
      table.rows.push_back({table_.methods[cell.row].name.toStdString(),
                            table_.methods[cell.column].name.toStdString(),
                            tile.correlation ? Cell(*tile.correlation) : Cell(), first.y(), first.x(),
                            static_cast<double>(tile.counts[bin])});
    }
  }
  return table;
}

QSizeF TileMatrix::figureSize(const ChartStyle& style) const {
  const double names = widestHeading(table_, style) + 2 * tileGap;
  const double side = std::max(400.0, (table_.methods.size() - 1) * std::max(110.0, names));
  return {names + side + colourBarWidth(peak_, style) + 2 * tileGap, side + 4.6 * style.lineHeight()};
}

TileMatrix::Layout TileMatrix::layOut(const Canvas& canvas) const {
  const ChartStyle& style = canvas.style;
  const qsizetype count = table_.methods.size() - 1;
  const double names = std::min(widestHeading(table_, style), canvas.area.width() * 0.3) + 2 * tileGap;
  // From three tiles a side, the colour bar fits into the empty half of the square.
  const double bar = count < 3 ? colourBarWidth(peak_, style) + 2 * tileGap : 0;
  const QRectF room = canvas.area.adjusted(names, 0, -bar, -4.6 * style.lineHeight());
  const double pitch = std::max(tileGap + 2, std::floor(std::min(room.width(), room.height()) / count));
  const double side = pitch * count;
  return {canvas.area, {std::floor(room.center().x() - side / 2), room.top() + 2, side, side}, pitch};
}

void TileMatrix::drawNames(QPainter& painter, const Layout& layout, const ChartStyle& style) const {
  const double line = style.lineHeight();
  const auto drawHeading = [&](int index, const QRectF& firstLine, Qt::Alignment alignment) {
    painter.setFont(style.bold);
    painter.setPen(style.text);
    drawLabel(painter, firstLine, alignment, table_.methods[index].name);
    painter.setFont(style.small);
    painter.setPen(style.muted);
    drawLabel(painter, firstLine.translated(0, line), alignment, table_.methods[index].hint);
  };
  const double names = layout.grid.left() - 2 * tileGap - layout.area.left();
  for (int i = 1; i < table_.methods.size(); ++i) {
    const QRectF box = layout.boxOf({i, i - 1});
    drawHeading(i, {layout.area.left(), box.center().y() - line, names, line}, Qt::AlignRight);
    drawHeading(i - 1, {box.left() - 1, layout.grid.bottom(), box.width() + 2, line}, Qt::AlignHCenter);
  }
  painter.drawText(
      QRectF(layout.area.left(), layout.grid.bottom() + 2.4 * line, layout.area.width(), 3 * line),
      Qt::AlignHCenter | Qt::TextWordWrap, table_.caption);
}

void TileMatrix::draw(QPainter& painter, const Canvas& canvas) const {
  const ChartStyle& style = canvas.style;
  const Layout layout = layOut(canvas);
  for (const CellIndex cell : table_.cells()) {
    const QRectF box = layout.boxOf(cell);
    const Density& tile = table_.at(cell);
    if (tile.bins > 0) drawDensity(painter, box, tile, peak_, style);
    drawCorrelation(painter, box, tile, style);
    const bool hovered = canvas.onScreen && pointer() && box.contains(*pointer());
    painter.setPen(hovered ? style.muted : style.grid);
    if (canvas.onScreen && hasFocus() && cell == current_)
      painter.setPen(QPen(style.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
  }
  drawNames(painter, layout, style);
  const double width = colourBarWidth(peak_, style);
  const bool inside = table_.methods.size() > 3;
  const double left =
      inside ? layout.grid.right() - std::min(width, layout.pitch) : layout.grid.right() + tileGap;
  drawColourBar(painter,
                {left, layout.grid.top() + tileGap, width, layout.grid.height() * (inside ? 0.45 : 0.8)},
                peak_, table_.countTitle, style);
}

std::optional<CellIndex> TileMatrix::cellAt(const QPointF& point) const {
  if (isEmpty()) return std::nullopt;
  const Layout layout = layOut(screenCanvas());
  for (const CellIndex cell : table_.cells()) {
    if (layout.boxOf(cell).contains(point)) return cell;
  }
  return std::nullopt;
}

QString TileMatrix::describe(const QPointF& point) const {
  const auto cell = cellAt(point);
  if (!cell) return {};
  const Density& tile = table_.at(*cell);
  return tr("%1 against %2\n%3")
      .arg(table_.methods[cell->row].name, table_.methods[cell->column].name,
           tile.bins > 0 ? tile.correlationText() : tr("Not computed yet"));
}

void TileMatrix::mousePressEvent(QMouseEvent* event) {
  const auto cell = event->button() == Qt::LeftButton ? cellAt(event->position()) : std::nullopt;
  event->setAccepted(cell.has_value());
  if (cell) Q_EMIT chosen(current_ = *cell);
}

void TileMatrix::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const CellIndex next{current_.row + (key == Qt::Key_Down) - (key == Qt::Key_Up),
                       current_.column + (key == Qt::Key_Right) - (key == Qt::Key_Left)};
  if (!isEmpty() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
    Q_EMIT chosen(current_);
  } else if (!event->modifiers().testFlag(Qt::AltModifier) && next != current_ &&
             table_.cells().contains(next)) {
    current_ = next;
    viewport()->update();
  } else {
    event->ignore();
  }
}

}  // namespace likeness
