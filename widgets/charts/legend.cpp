#include "widgets/charts/legend.h"

#include <QPainter>
#include <cmath>

namespace likeness {
namespace {

constexpr double swatchGap = 6;
constexpr double entryGap = 16;
constexpr double lineGap = 4;

}  // namespace

Legend::Legend(QList<LegendEntry> entries, double width, const ChartStyle& style)
    : entries_(std::move(entries)), style_(style) {
  const double line = std::ceil(style.lineHeight()) + 2;
  QPointF next;
  for (const LegendEntry& entry : std::as_const(entries_)) {
    const double needed =
        std::min(width, std::ceil(entry.swatchWidth + swatchGap + style.widthOf(entry.label)));
    if (next.x() > 0 && next.x() + needed > width) next = {0, next.y() + line + lineGap};
    boxes_.append({next, QSizeF(needed, line)});
    next.rx() += needed + entryGap;
  }
}

void Legend::draw(QPainter& painter, const QPointF& topLeft) const {
  for (qsizetype i = 0; i < entries_.size(); ++i) {
    const LegendEntry& entry = entries_[i];
    const QRectF box = boxes_[i].translated(topLeft);
    painter.setFont(style_.small);
    painter.setPen(style_.text);
    drawLabel(painter, box.adjusted(entry.swatchWidth + swatchGap, 0, 0, 0), Qt::AlignLeft, entry.label);
    painter.save();
    entry.drawSwatch(painter, {box.topLeft(), QSizeF(entry.swatchWidth, box.height())});
    painter.restore();
  }
}

}  // namespace likeness
