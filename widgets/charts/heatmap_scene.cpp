#include "widgets/charts/heatmap_scene.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace likeness {
namespace {

constexpr double heatmapGap = 8;
constexpr double widestCell = 96;
/// Orange stands out against every shade of blue, also for colour-blind readers.
constexpr QRgb selectionColour = 0xEE7711;
constexpr double diagonal = std::numbers::sqrt2 / 2;

template <class Named>
double widestName(const QList<Named>& items, const QFont& font) {
  const QFontMetricsF metrics(font);
  double widest = 0;
  for (const Named& item : items) widest = std::max(widest, metrics.horizontalAdvance(item.name));
  return std::ceil(widest);
}

/// The width that all but the longest few names fit into.
double usualName(const QList<Heading>& headings, const ChartStyle& style) {
  std::vector<double> widths(headings.size());
  std::ranges::transform(headings, widths.begin(),
                         [&](const Heading& heading) { return style.widthOf(heading.name); });
  const auto usual = widths.end() - 1 - std::ssize(widths) / 8;
  std::ranges::nth_element(widths, usual);
  return *usual;
}

QString withArrow(const QString& name, const HeatOrder& order, QChar falling, QChar rising) {
  return order.key == name ? name + (order.ascending ? rising : falling) : name;
}

void drawMark(QPainter& painter, const QRectF& box, const QColor& ink) {
  const double side = std::min(7.0, box.height() / 3);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink);
  painter.drawPolygon(QPolygonF({{0, 0}, {-side, 0}, {0, side}}).translated(box.topRight() + QPointF(-1, 1)));
  painter.restore();
}

void drawChip(QPainter& painter, const QRectF& box, const QColor& fill, const QString& text) {
  painter.fillRect(box, fill);
  painter.setPen(inkOn(fill));
  painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

}  // namespace

HeatmapScene::HeatmapScene(const HeatView& view, const Canvas& canvas, const QPointF& scroll)
    : view_(view), table_(view.table), canvas_(canvas), scroll_(scroll) {
  const ChartStyle& style = canvas.style;
  const QRectF& area = canvas.area;
  const double line = std::ceil(style.lineHeight());
  const bool fitted = view.fitted && canvas.onScreen;
  const QSizeF least = fitted ? QSizeF(1, 1) : leastCell();
  const auto whole = [](double size) { return size > 8 ? std::floor(size) : size; };

  double rowNames =
      std::max(widestName(table_.rows, style.bold), widestName(table_.footers, style.bold)) + line / 2;
  if (canvas.onScreen) rowNames = std::min(rowNames, area.width() * 0.36);
  body_ = area.adjusted(std::ceil(line + rowNames + heatmapGap), 0, 0, 0);
  const auto fitColumns = [&] {
    cell_.setWidth(std::clamp(whole(body_.width() / table_.columns.size()), least.width(), widestCell));
  };
  fitColumns();
  // On the screen, a few long names are shortened rather than slant them all. The pointer shows them whole.
  const double names =
      canvas.onScreen ? usualName(table_.columns, style) : widestName(table_.columns, style.small);
  if (names + 3 > cell_.width()) {
    slant_ = widestName(table_.columns, style.bold) + line;
    if (canvas.onScreen) slant_ = std::min(slant_, area.height() * 0.22);
    // The last name leans out over the edge of the table.
    const double last =
        std::min(slant_, style.widthOf(table_.columns[view.columns.indices.last()].name) + line);
    body_.setRight(area.right() - std::max(0.0, std::ceil(last * diagonal - cell_.width() / 2)));
    fitColumns();
  }
  body_.setTop(area.top() + line + 2 + std::ceil(slant_ > 0 ? (slant_ + line / 2) * diagonal + 4 : line + 5));
  body_.setBottom(area.bottom() - legend().height() - heatmapGap - table_.footers.size() * footerLine() - 2);
  cell_.setHeight(std::clamp(whole(body_.height() / table_.rows.size()), least.height(), 2.4 * line));
  body_.setSize(body_.size().boundedTo(body_.size() + overflow()).expandedTo({1, 1}));
}

QSizeF HeatmapScene::figureSize(const HeatView& view, const ChartStyle& style) {
  const HeatTable& table = view.table;
  const QSizeF vast(1e6, 1e6);
  const HeatmapScene roomy(view, {{{}, vast}, style});
  // Short names are worth wider cells; long ones are slanted.
  const double names = widestName(table.columns, style.small) + heatmapGap;
  const double least = roomy.leastCell().width() + 4;
  const bool level = names < (table.columns.size() > 8 ? least * 1.3 : widestCell);
  const double width =
      std::max(460.0, roomy.body_.left() + table.columns.size() * std::max(least, level ? names : 0) +
                          (level ? 0 : names * diagonal));
  const HeatmapScene tall(view, {{0, 0, width, vast.height()}, style});
  return {width, tall.body_.top() + table.rows.size() * (tall.leastCell().height() + 3) +
                     table.footers.size() * tall.footerLine() + 2 + heatmapGap + tall.legend().height()};
}

QSizeF HeatmapScene::leastCell() const {
  const double value = QFontMetricsF(canvas_.style.bold).horizontalAdvance(table_.format(0.8888));
  return {std::ceil(value) + 5, std::ceil(canvas_.style.lineHeight()) + 3};
}

double HeatmapScene::footerLine() const {
  return std::ceil(canvas_.style.lineHeight()) + 4;
}

bool HeatmapScene::isNamed(qsizetype place, qsizetype hoveredPlace, double pitch) const {
  const auto stride = static_cast<qsizetype>(std::ceil(canvas_.style.lineHeight() * 0.85 / pitch));
  // Where only every few names fit, they are counted from the one under the pointer.
  return (place - std::max<qsizetype>(hoveredPlace, 0)) % stride == 0;
}

QSizeF HeatmapScene::overflow() const {
  return QSizeF(cell_.width() * table_.columns.size(), cell_.height() * table_.rows.size()) - body_.size();
}

QRectF HeatmapScene::boxAt(qsizetype rowPlace, qsizetype columnPlace) const {
  return {body_.topLeft() - scroll_ + QPointF(columnPlace * cell_.width(), rowPlace * cell_.height()), cell_};
}

QRectF HeatmapScene::boxOf(CellIndex cell) const {
  return boxAt(view_.rows.indices.indexOf(cell.row), view_.columns.indices.indexOf(cell.column));
}

HeatHit HeatmapScene::hit(const QPointF& point) const {
  const QPointF inside = point - body_.topLeft();
  const auto indexAt = [](const HeatOrder& order, double place) {
    return order.indices.value(static_cast<qsizetype>(std::floor(place)), -1);
  };
  // A slanted name lies further to the right the higher it goes.
  const double x = inside.x() + (slant_ > 0 && inside.y() < -4 ? inside.y() + 4 : 0);
  if (x >= body_.width()) return {};
  if (inside.y() >= body_.height()) {
    const int footer = static_cast<int>((inside.y() - body_.height()) / footerLine());
    return {.footer = footer < table_.footers.size() ? footer : -1};
  }
  return {.row = inside.y() < 0 ? -1 : indexAt(view_.rows, (inside.y() + scroll_.y()) / cell_.height()),
          .column = x < 0 ? -1 : indexAt(view_.columns, (x + scroll_.x()) / cell_.width())};
}

Legend HeatmapScene::legend() const {
  const ChartStyle& style = canvas_.style;
  const double chip = leastCell().width();
  QList<LegendEntry> entries;
  for (const HeatReference& reference : table_.references) {
    entries.append({reference.name, chip + 4, [this, reference](QPainter& painter, const QRectF& box) {
                      painter.setFont(canvas_.style.bold);
                      drawChip(painter, box, canvas_.style.grid, table_.format(reference.value));
                    }});
  }
  if (view_.shades.by == Colouring::RankInRow) {
    entries.append({tr("Rank in row"), colouredRanks * 15, [style](QPainter& painter, const QRectF& box) {
                      for (int rank = 0; rank < colouredRanks; ++rank) {
                        drawChip(painter, {box.left() + rank * 15, box.top(), 15, box.height()},
                                 style.shade(strengthOfRank(rank)), QString::number(rank + 1));
                      }
                    }});
  } else {
    entries.append({table_.valueTitle, 5 * chip, [this, chip](QPainter& painter, const QRectF& box) {
                      for (int step = 0; step < 5; ++step) {
                        drawChip(
                            painter, {box.left() + step * chip, box.top(), chip, box.height()},
                            canvas_.style.shade(step / 4.0),
                            table_.format(std::lerp(view_.shades.lowest, view_.shades.highest, step / 4.0)));
                      }
                    }});
  }
  if (!table_.markMeaning.isEmpty()) {
    entries.append({table_.markMeaning, 18, [style](QPainter& painter, const QRectF& box) {
                      painter.fillRect(box, style.grid);
                      drawMark(painter, box, style.text);
                    }});
  }
  return {entries, canvas_.area.width(), style};
}

void HeatmapScene::drawCell(QPainter& painter, CellIndex index, const QRectF& box, bool withValue) const {
  const ChartStyle& style = canvas_.style;
  const HeatCell& cell = table_.at(index);
  if (!cell.value) {
    painter.setFont(style.small);
    painter.setPen(style.muted);
    if (withValue) painter.drawText(box, Qt::AlignCenter, cell.applicable ? QStringLiteral("·") : tr("n/a"));
    return;
  }
  if (table_.sparse && *cell.value == 0) return;
  const double strength = view_.shades.strengths[index.row * table_.columns.size() + index.column];
  // Too small for a number, a rare confusion would otherwise not be seen at all.
  const QColor fill = style.shade(table_.sparse ? 0.12 + 0.88 * strength : strength);
  const QRectF face = withValue ? box.adjusted(0, 0, -1, -1) : box;
  painter.setFont(*cell.value == view_.shades.best[index.row] && *cell.value > 0 ? style.bold : style.small);
  drawChip(painter, face, fill, withValue ? table_.format(*cell.value) : QString());
  if (cell.marked && withValue) drawMark(painter, face, inkOn(fill));
}

void HeatmapScene::drawCells(QPainter& painter) const {
  const QSizeF least = leastCell();
  const bool withValues = cell_.width() >= least.width() && cell_.height() >= least.height() - 3;
  for (qsizetype y = 0; y < table_.rows.size(); ++y) {
    for (qsizetype x = 0; x < table_.columns.size(); ++x) {
      const QRectF box = boxAt(y, x);
      if (box.intersects(body_))
        drawCell(painter, {view_.rows.indices[y], view_.columns.indices[x]}, box, withValues);
    }
    if (withValues)
      painter.fillRect(QRectF(body_.left(), boxAt(y, 0).bottom() - 1, body_.width(), 1), canvas_.style.grid);
  }
}

void HeatmapScene::outline(QPainter& painter, CellIndex cell, const QPen& pen) const {
  const QRectF box = boxOf(cell).adjusted(0.5, 0.5, -1.5, -1.5);
  painter.setBrush(Qt::NoBrush);
  // The halo keeps the line visible on every shade.
  painter.setPen(QPen(canvas_.style.paper, pen.widthF() + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.drawRect(box);
  painter.setPen(pen);
  painter.drawRect(box);
}

void HeatmapScene::drawRowNames(QPainter& painter, int hovered) const {
  const ChartStyle& style = canvas_.style;
  const double left = canvas_.area.left() + style.lineHeight() + 4;
  const qsizetype hoveredPlace = view_.rows.indices.indexOf(hovered);
  painter.setFont(style.small);
  painter.setPen(style.muted);
  drawUprightLabel(painter, {canvas_.area.left(), body_.center().y() - 100, style.lineHeight(), 200},
                   Qt::AlignHCenter, table_.rowTitle);
  painter.setPen(style.text);
  for (qsizetype y = 0; y < table_.rows.size(); ++y) {
    const int row = view_.rows.indices[y];
    const QRectF box(left, boxAt(y, 0).top(), body_.left() - heatmapGap - left, cell_.height());
    const bool inView = box.center().y() > body_.top() + 2 && box.center().y() < body_.bottom() - 2;
    if (!inView || !isNamed(y, hoveredPlace, cell_.height())) continue;
    painter.setFont(row == hovered ? style.bold : style.small);
    drawLabel(painter, box, Qt::AlignRight, withArrow(table_.rows[row].name, view_.columns, u'▸', u'◂'));
  }
}

void HeatmapScene::drawColumnNames(QPainter& painter, int hovered) const {
  const qsizetype hoveredPlace = view_.columns.indices.indexOf(hovered);
  const ChartStyle& style = canvas_.style;
  const double line = style.lineHeight();
  painter.setFont(style.small);
  painter.setPen(style.muted);
  drawLabel(painter, {body_.center().x() - 200, canvas_.area.top(), 400, line}, Qt::AlignHCenter,
            table_.columnTitle);
  painter.setPen(style.text);
  for (qsizetype x = 0; x < table_.columns.size(); ++x) {
    const int column = view_.columns.indices[x];
    const double centre = boxAt(0, x).center().x();
    if (centre < body_.left() || centre > body_.right()) continue;
    if (slant_ > 0 && !isNamed(x, hoveredPlace, cell_.width() * diagonal)) continue;
    const QString name = withArrow(table_.columns[column].name, view_.rows, u'▾', u'▴');
    painter.save();
    painter.setFont(column == hovered ? style.bold : style.small);
    painter.translate(centre, body_.top() - 4);
    if (slant_ > 0) {
      painter.rotate(-45);
      drawLabel(painter, {2, -line / 2 - 2, slant_, line}, Qt::AlignLeft, name);
    } else {
      // Bold type and a sort arrow may spill over the cell's edges.
      const bool spills = style.widthOf(table_.columns[column].name) <= cell_.width();
      const double width = spills ? 2 * widestCell : cell_.width() - 4;
      drawLabel(painter, {-width / 2, -line, width, line}, Qt::AlignHCenter, name);
    }
    painter.restore();
  }
}

void HeatmapScene::drawFooters(QPainter& painter) const {
  const ChartStyle& style = canvas_.style;
  double top = body_.bottom() + 2;
  painter.setPen(style.text);
  for (const HeatFooter& footer : table_.footers) {
    painter.setFont(style.bold);
    drawLabel(painter,
              {canvas_.area.left(), top, body_.left() - heatmapGap - canvas_.area.left(), footerLine()},
              Qt::AlignRight, withArrow(footer.name, view_.columns, u'▸', u'◂'));
    const std::optional<double> best = std::ranges::max(footer.values);
    for (qsizetype x = 0; x < table_.columns.size(); ++x) {
      const std::optional<double>& value = footer.values[view_.columns.indices[x]];
      const QRectF box(boxAt(0, x).left(), top, cell_.width(), footerLine());
      if (!value || box.center().x() < body_.left() || box.center().x() > body_.right()) continue;
      painter.setFont(value == best ? style.bold : style.small);
      drawLabel(painter, box, Qt::AlignHCenter,
                footer.whole ? QString::number(*value) : table_.format(*value));
    }
    top += footerLine();
  }
  legend().draw(painter, {canvas_.area.left(), top + heatmapGap});
}

void HeatmapScene::draw(QPainter& painter, const HeatHit& hovered, std::optional<CellIndex> focus) const {
  const ChartStyle& style = canvas_.style;
  drawRowNames(painter, hovered.row);
  drawColumnNames(painter, hovered.column);
  drawFooters(painter);
  painter.setPen(style.grid);
  painter.drawRect(body_.adjusted(-1, -1, -1, -1));
  painter.setClipRect(body_);
  drawCells(painter);
  if (!canvas_.onScreen) return;
  painter.setClipRect(body_.adjusted(-2, -2, 1, 1));
  painter.setRenderHint(QPainter::Antialiasing);
  if (hovered.isCell()) outline(painter, {hovered.row, hovered.column}, QPen(style.muted, 1));
  for (const CellIndex cell : view_.selection) {
    outline(painter, cell, QPen(QColor(selectionColour), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  }
  if (focus && !view_.selection.contains(*focus)) outline(painter, *focus, QPen(style.text, 1, Qt::DotLine));
}

}  // namespace likeness
