#include "widgets/charts/density.h"

#include <QImage>
#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

constexpr double barWidth = 12;

double strengthOf(double count, quint32 peak) {
  return std::log(count) / std::log(std::max(peak, 2U));
}

}  // namespace

quint32 Density::peak() const {
  return counts.isEmpty() ? 0 : std::ranges::max(counts);
}

QRect Density::ranksIn(const QRect& binRange) const {
  return {binRange.topLeft() * ranksPerBin + QPoint(1, 1), binRange.size() * ranksPerBin};
}

QString Density::correlationText() const {
  return correlation ? QStringLiteral("ρ = %L1").arg(*correlation, 0, 'f', 3) : QString();
}

void drawDensity(QPainter& painter, const QRectF& box, const Density& density, quint32 peak,
                 const ChartStyle& style) {
  QList<QRgb> colours{style.paper.rgb()};
  for (int step = 0; step < 255; ++step) colours.append(style.density(step / 254.0).rgb());
  QImage image(density.bins, density.bins, QImage::Format_Indexed8);
  image.setColorTable(colours);
  for (int y = 0; y < density.bins; ++y) {
    uchar* line = image.scanLine(y);
    for (int x = 0; x < density.bins; ++x) {
      const quint32 count = density.at({x, y});
      line[x] = count == 0 ? 0 : 1 + qRound(254 * strengthOf(count, peak));
    }
  }
  drawPixels(painter, box, image);
}

double colourBarWidth(quint32 peak, const ChartStyle& style) {
  return std::ceil(barWidth + 10 + style.widthOf(QLocale().toString(peak)) + style.lineHeight());
}

void drawColourBar(QPainter& painter, const QRectF& box, quint32 peak, const QString& title,
                   const ChartStyle& style) {
  const QRectF bar(box.topLeft(), QSizeF(barWidth, box.height()));
  QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
  for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0}) gradient.setColorAt(stop, style.density(stop));
  painter.setPen(style.grid);
  painter.setBrush(gradient);
  painter.drawRect(bar);
  painter.setBrush(Qt::NoBrush);
  painter.setFont(style.small);
  painter.setPen(style.muted);
  const double line = style.lineHeight();
  for (quint64 decade = 1; decade <= peak; decade *= 10) {
    for (const quint64 tick : {decade, 3 * decade}) {
      if (tick > peak) break;
      const double y = bar.bottom() - strengthOf(tick, peak) * bar.height();
      painter.drawLine(QLineF(bar.right(), y, bar.right() + 3, y));
      drawLabel(painter, {bar.right() + 5, y - line / 2, 100, line}, Qt::AlignLeft, QLocale().toString(tick));
    }
  }
  painter.setPen(style.text);
  drawUprightLabel(painter, {box.right() - line, box.top(), line, box.height()}, Qt::AlignHCenter, title);
}

void drawPixels(QPainter& painter, const QRectF& box, const QImage& image) {
  // Viewers smooth an embedded image as they please, so a file gets one that is large enough not to blur.
  const bool embedded = painter.paintEngine()->type() != QPaintEngine::Raster;
  const int factor = embedded ? 1 + static_cast<int>(std::min(4 * box.width(), 1500.0) / image.width()) : 1;
  painter.drawImage(box, image.scaled(image.size() * factor));
}

}  // namespace likeness
