#include "widgets/charts/heatmap.h"

#include <QAction>
#include <QKeyEvent>
#include <QScrollBar>
#include <algorithm>

namespace likeness {
namespace {

/// The indices shown from `from` to `to`, both included.
QList<int> between(const HeatOrder& order, int from, int to) {
  const qsizetype a = order.indices.indexOf(from);
  const qsizetype b = order.indices.indexOf(to);
  return order.indices.mid(std::min(a, b), std::abs(a - b) + 1);
}

int stepped(const HeatOrder& order, int index, qsizetype steps) {
  return order
      .indices[std::clamp<qsizetype>(order.indices.indexOf(index) + steps, 0, order.indices.size() - 1)];
}

QString joinLines(QStringList lines) {
  lines.removeAll(QString());
  return lines.join('\n');
}

}  // namespace

Heatmap::Heatmap(Click click, QWidget* parent) : Chart(parent), click_(click) {
  const auto addSort = [this](const QString& text, Qt::Key key, auto sort) {
    addAction(text, key, this, [this, sort] {
      if (!isEmpty()) sort();
    })->setShortcutContext(Qt::WidgetShortcut);
  };
  addSort(tr("Sort by This &Column"), Qt::Key_C,
          [this] { cycleSort(view_.rows, view_.table.columns[current_.column].name); });
  addSort(tr("Sort by This &Row"), Qt::Key_R,
          [this] { cycleSort(view_.columns, view_.table.rows[current_.row].name); });
}

void Heatmap::setTable(HeatTable table) {
  view_.table = std::move(table);
  const auto gone = [this](CellIndex cell) {
    return cell.row >= view_.table.rows.size() || cell.column >= view_.table.columns.size();
  };
  view_.selection.removeIf(gone);
  if (gone(current_) || gone(anchor_)) current_ = anchor_ = {};
  setColouring(view_.shades.by);
}

void Heatmap::setColouring(Colouring colouring) {
  view_.shades = HeatShades(view_.table, colouring);
  arrange();
}

void Heatmap::setFitted(bool fitted) {
  view_.fitted = fitted;
  refresh();
}

void Heatmap::setSelection(const QList<CellIndex>& cells) {
  if (cells == view_.selection) return;
  view_.selection = cells;
  if (!cells.isEmpty() && !cells.contains(current_)) reveal(current_ = anchor_ = cells.first());
  viewport()->update();
}

void Heatmap::arrange() {
  sortRows(view_.table, view_.rows);
  sortColumns(view_.table, view_.columns);
  refresh();
}

void Heatmap::cycleSort(HeatOrder& order, const QString& key) {
  if (order.key != key) {
    order = {key, false};
  } else {
    order = order.ascending ? HeatOrder{} : HeatOrder{key, true};
  }
  arrange();
}

HeatmapScene Heatmap::scene() const {
  const Canvas canvas = screenCanvas();
  return {view_, canvas, scrolled(canvas)};
}

HeatHit Heatmap::hit(const QPointF& point) const {
  return isEmpty() ? HeatHit{} : scene().hit(point);
}

QSizeF Heatmap::overflow() const {
  return scene().overflow();
}

QRectF Heatmap::reveal(CellIndex cell) {
  const HeatmapScene before = scene();
  const QRectF body = before.body();
  const QRectF box = before.boxOf(cell);
  const auto scroll = [](QScrollBar* bar, double beforeStart, double afterEnd) {
    bar->setValue(bar->value() + qRound(std::min(0.0, beforeStart) + std::max(0.0, afterEnd)));
  };
  scroll(horizontalScrollBar(), box.left() - body.left(), box.right() - body.right());
  scroll(verticalScrollBar(), box.top() - body.top(), box.bottom() - body.bottom());
  return scene().boxOf(cell);
}

Table Heatmap::numbers() const {
  return numbersOf(view_.table, view_.rows, view_.columns);
}

QSizeF Heatmap::figureSize(const ChartStyle& style) const {
  return HeatmapScene::figureSize(view_, style);
}

void Heatmap::draw(QPainter& painter, const Canvas& canvas) const {
  const HeatmapScene laidOut(view_, canvas, scrolled(canvas));
  laidOut.draw(painter, canvas.onScreen && pointer() ? laidOut.hit(*pointer()) : HeatHit{},
               hasFocus() ? std::optional(current_) : std::nullopt);
}

QString Heatmap::describe(CellIndex index) const {
  const HeatTable& table = view_.table;
  const HeatCell& cell = table.at(index);
  QString value = cell.applicable ? tr("Not computed yet") : tr("Not applicable");
  if (cell.value) value = tr("%1: %2").arg(table.valueTitle, locale().toString(*cell.value, 'f', 4));
  return joinLines({tr("%1 × %2").arg(table.rows[index.row].name, table.columns[index.column].name), value,
                    cell.note, cell.marked ? table.markMeaning : QString()});
}

QString Heatmap::describe(const QPointF& point) const {
  const HeatHit at = hit(point);
  if (at.isCell()) return describe(CellIndex{at.row, at.column});
  if (at.row < 0 && at.column < 0) return at.footer < 0 ? QString() : tr("Click to sort");
  const Heading& heading = at.row >= 0 ? view_.table.rows[at.row] : view_.table.columns[at.column];
  return joinLines({heading.name, heading.hint,
                    at.row >= 0 && click_ == Click::Opens ? tr("Click to open") : tr("Click to sort")});
}

void Heatmap::select(CellIndex cell, Qt::KeyboardModifiers modifiers) {
  current_ = cell;
  if (modifiers.testFlag(Qt::ShiftModifier)) {
    view_.selection.clear();
    for (const int row : between(view_.rows, anchor_.row, cell.row)) {
      for (const int column : between(view_.columns, anchor_.column, cell.column))
        view_.selection.append({row, column});
    }
  } else {
    anchor_ = cell;
    if (!modifiers.testFlag(Qt::ControlModifier)) view_.selection.clear();
    if (!view_.selection.removeOne(cell)) view_.selection.append(cell);
  }
  viewport()->update();
  Q_EMIT selectionChanged(QList(view_.selection));
}

void Heatmap::mousePressEvent(QMouseEvent* event) {
  const HeatHit at = hit(event->position());
  if (event->button() != Qt::LeftButton) {
    // The context menu sorts by the cell under the pointer.
    if (at.isCell()) current_ = {at.row, at.column};
    event->ignore();
  } else if (at.row >= 0 && click_ == Click::Opens) {
    current_ = {at.row, std::max(0, at.column)};
    Q_EMIT opened({at.row, at.column});
  } else if (at.isCell()) {
    select({at.row, at.column}, event->modifiers());
  } else if (at.row >= 0) {
    cycleSort(view_.columns, view_.table.rows[at.row].name);
  } else if (at.column >= 0) {
    cycleSort(view_.rows, view_.table.columns[at.column].name);
  } else if (at.footer >= 0) {
    cycleSort(view_.columns, view_.table.footers[at.footer].name);
  }
}

void Heatmap::mouseDoubleClickEvent(QMouseEvent* event) {
  const HeatHit at = hit(event->position());
  if (at.isCell() && event->button() == Qt::LeftButton) {
    Q_EMIT opened({at.row, at.column});
  } else {
    mousePressEvent(event);
  }
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
  if (isEmpty() || event->modifiers().testFlag(Qt::AltModifier)) {
    event->ignore();
    return;
  }
  QPoint step;
  switch (event->key()) {
    case Qt::Key_Left: step = {-1, 0}; break;
    case Qt::Key_Right: step = {1, 0}; break;
    case Qt::Key_Up: step = {0, -1}; break;
    case Qt::Key_Down: step = {0, 1}; break;
    case Qt::Key_PageUp: step = {0, -10}; break;
    case Qt::Key_PageDown: step = {0, 10}; break;
    case Qt::Key_Home: step.setX(-static_cast<int>(view_.table.columns.size())); break;
    case Qt::Key_End: step.setX(static_cast<int>(view_.table.columns.size())); break;
    case Qt::Key_Space: select(current_, Qt::ControlModifier); return;
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT opened(current_); return;
    default: event->ignore(); return;
  }
  current_ = {stepped(view_.rows, current_.row, step.y()), stepped(view_.columns, current_.column, step.x())};
  // As in Qt's own views, Ctrl moves the focus and leaves the selection.
  if (click_ == Click::Selects && !event->modifiers().testFlag(Qt::ControlModifier))
    select(current_, event->modifiers());
  reveal(current_);
  setAccessibleDescription(describe(current_));
  viewport()->update();
}

}  // namespace likeness
