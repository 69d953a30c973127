#include "widgets/charts/block_image.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "widgets/charts/density.h"

namespace likeness {
namespace {

constexpr double blockGap = 6;

QColor colourOf(int level, qsizetype levels, const ChartStyle& style) {
  return style.density(0.12 + 0.88 * (level - 1) / std::max<qsizetype>(1, levels - 1));
}

/// Keeps the highest level under each pixel, because averaging would wash out lone marks.
QImage shrink(const QImage& levels, int side) {
  QImage result(side, side, QImage::Format_Indexed8);
  result.fill(0);
  const int from = levels.width();
  std::vector<uchar> merged(from);
  for (int y = 0; y < from; ++y) {
    const uchar* line = levels.constScanLine(y);
    for (int x = 0; x < from; ++x) merged[x] = std::max(merged[x], line[x]);
    if ((y + 1) * side / from == y * side / from) continue;
    uchar* target = result.scanLine(y * side / from);
    for (int x = 0; x < from; ++x) {
      if (merged[x] == 0) continue;
      uchar& pixel = target[x * side / from];
      pixel = std::max(pixel, std::exchange(merged[x], 0));
    }
  }
  return result;
}

}  // namespace

struct BlockImage::Layout {
  QRectF area;
  /// The whole square, and the part of it that is in view.
  QRectF image;
  QRectF window;
};

void BlockImage::setTable(BlockTable table) {
  table_ = std::move(table);
  shrunk_ = {};
  refresh();
}

void BlockImage::setFitted(bool fitted) {
  fitted_ = fitted;
  refresh();
}

int BlockImage::levelAt(QPoint items) const {
  const auto pixel = [this](qsizetype item) { return item * table_.levels.width() / table_.items.size(); };
  return table_.levels.constScanLine(static_cast<int>(pixel(items.y())))[pixel(items.x())];
}

Table BlockImage::numbers() const {
  Table table{.columns = {{table_.rowTitle.toStdString()}, {table_.columnTitle.toStdString()}, {"level"}}};
  const int side = table_.levels.width();
  // A pixel that covers several items goes by the first of them.
  const auto nameAt = [&](int pixel) {
    return table_.items[(pixel * table_.items.size() + side - 1) / side].toStdString();
  };
  for (int y = 0; y < side; ++y) {
    const uchar* line = table_.levels.constScanLine(y);
    for (int x = 0; x < side; ++x) {
      if (line[x] > 0)
        table.rows.push_back({nameAt(y), nameAt(x), table_.levelNames[line[x] - 1].toStdString()});
    }
  }
  return table;
}

QSizeF BlockImage::figureSize(const ChartStyle& /*style*/) const {
  const double side = std::clamp<double>(table_.blocks.size() * 12, 500, 1100);
  return {side + 150, side + 50};
}

Legend BlockImage::legend(double width, const ChartStyle& style) const {
  QList<LegendEntry> entries;
  for (int level = 1; level <= table_.levelNames.size(); ++level) {
    const QColor colour = colourOf(level, table_.levelNames.size(), style);
    entries.prepend({table_.levelNames[level - 1], 14, [colour](QPainter& painter, const QRectF& box) {
                       painter.fillRect(box.adjusted(0, 1, 0, -1), colour);
                     }});
  }
  return {entries, width, style};
}

BlockImage::Layout BlockImage::layOut(const Canvas& canvas) const {
  const double line = std::ceil(canvas.style.lineHeight());
  double names = 0;
  for (const BlockTable::Block& block : table_.blocks)
    names = std::max(names, canvas.style.widthOf(block.name));
  names = std::ceil(std::min(names, canvas.area.width() * 0.3));
  const QRectF room = canvas.area.adjusted(line + names + 2 * blockGap, line + blockGap, 0,
                                           -legend(canvas.area.width(), canvas.style).height() - blockGap);
  double side = std::max(1.0, std::floor(std::min(room.width(), room.height())));
  if (canvas.onScreen && !fitted_) side = std::max(2 * side, 3.0 * table_.levels.width());
  const QRectF image(room.topLeft() - scrolled(canvas), QSizeF(side, side));
  return {canvas.area, image, {room.topLeft(), room.size().boundedTo(image.size())}};
}

QSizeF BlockImage::overflow() const {
  const Layout layout = layOut(screenCanvas());
  return layout.image.size() - layout.window.size();
}

void BlockImage::drawBlocks(QPainter& painter, const Layout& layout, const ChartStyle& style) const {
  const double line = style.lineHeight();
  const double scale = layout.image.width() / table_.items.size();
  const QRectF& window = layout.window;
  const double left = layout.area.left() + line + blockGap;
  double start = 0;
  std::vector<std::pair<QRectF, QString>> blocks;
  painter.setPen(QPen(style.muted, 0.6));
  for (const BlockTable::Block& block : table_.blocks) {
    const QRectF box(layout.image.topLeft() + QPointF(start, start), QSizeF(block.size, block.size) * scale);
    start += box.width();
    if (box.intersects(window)) painter.drawRect(box & window);
    if (box.center().y() >= window.top() && box.center().y() <= window.bottom())
      blocks.emplace_back(box, block.name);
  }
  // Where names would collide, the larger block keeps its own.
  std::ranges::sort(blocks, {},
                    [](const auto& block) { return std::pair(-block.first.height(), block.first.top()); });
  std::vector<double> named;
  for (const auto& [box, name] : blocks) {
    const double centre = box.center().y();
    if (std::ranges::any_of(named, [&](double other) { return std::abs(other - centre) < line - 2; }))
      continue;
    named.push_back(centre);
    painter.setPen(style.muted);
    painter.drawLine(QLineF(window.left() - 3, centre, window.left(), centre));
    painter.setPen(style.text);
    drawLabel(painter, {left, centre - line / 2, window.left() - blockGap - left, line}, Qt::AlignRight,
              name);
  }
}

void BlockImage::draw(QPainter& painter, const Canvas& canvas) const {
  const ChartStyle& style = canvas.style;
  const Layout layout = layOut(canvas);
  const QRectF& window = layout.window;
  const int pixels =
      canvas.onScreen ? qRound(layout.image.width() * devicePixelRatioF()) : table_.levels.width();
  const int side = std::min(pixels, table_.levels.width());
  if (shrunk_.width() != side) shrunk_ = shrink(table_.levels, side);
  QList<QRgb> colours{style.paper.rgb()};
  for (int level = 1; level <= table_.levelNames.size(); ++level) {
    colours.append(colourOf(level, table_.levelNames.size(), style).rgb());
  }
  shrunk_.setColorTable(colours);
  painter.setClipRect(window);
  drawPixels(painter, layout.image, shrunk_);
  painter.setClipping(false);

  const double line = style.lineHeight();
  painter.setFont(style.small);
  drawBlocks(painter, layout, style);
  painter.setPen(style.grid);
  painter.drawRect(window);
  painter.setPen(style.muted);
  drawLabel(painter, {window.left(), canvas.area.top(), window.width(), line}, Qt::AlignHCenter,
            table_.columnTitle);
  drawUprightLabel(painter, {canvas.area.left(), window.top(), line, window.height()}, Qt::AlignHCenter,
                   table_.rowTitle);
  legend(canvas.area.width(), style).draw(painter, {canvas.area.left(), window.bottom() + blockGap});
}

std::optional<QPoint> BlockImage::itemsAt(const QPointF& point) const {
  if (isEmpty()) return std::nullopt;
  const Layout layout = layOut(screenCanvas());
  if (!layout.window.contains(point)) return std::nullopt;
  const QPointF share = (point - layout.image.topLeft()) / layout.image.width();
  const int count = static_cast<int>(table_.items.size());
  const auto item = [count](double at) { return std::clamp(static_cast<int>(at * count), 0, count - 1); };
  return QPoint(item(share.x()), item(share.y()));
}

QString BlockImage::describe(const QPointF& point) const {
  const auto items = itemsAt(point);
  if (!items) return {};
  const auto line = [this](const QString& title, int item) {
    auto block = table_.blocks.begin();
    for (int rest = item; rest >= block->size; ++block) rest -= block->size;
    return tr("%1: %2 (%3)").arg(title, table_.items[item], block->name);
  };
  QStringList lines{line(table_.rowTitle, items->y()), line(table_.columnTitle, items->x())};
  if (const int level = levelAt(*items); level > 0) lines.append(table_.levelNames[level - 1]);
  return lines.join('\n');
}

void BlockImage::mousePressEvent(QMouseEvent* event) {
  const auto items = event->button() == Qt::LeftButton ? itemsAt(event->position()) : std::nullopt;
  event->setAccepted(items.has_value());
  if (items) Q_EMIT rowOpened(items->y());
}

}  // namespace likeness
