#pragma once

#include <QList>
#include <QRect>
#include <QString>
#include <optional>

#include "widgets/charts/chart_style.h"

namespace likeness {

/// A square histogram of pairs of ranks. Rank 1 is at the top left.
struct Density {
  int bins = 0;
  int ranksPerBin = 1;
  /// Row by row.
  QList<quint32> counts;
  std::optional<double> correlation;

  [[nodiscard]] quint32 at(QPoint bin) const { return counts[bin.y() * bins + bin.x()]; }
  [[nodiscard]] quint32 peak() const;
  /// The ranks in a rectangle of bins, both ends included.
  [[nodiscard]] QRect ranksIn(const QRect& binRange) const;
  /// As in "ρ = 0.93"; empty if there is none.
  [[nodiscard]] QString correlationText() const;
};

/// Colours counts on a logarithmic scale from 1 to `peak`. Empty bins stay blank.
void drawDensity(QPainter& painter, const QRectF& box, const Density& density, quint32 peak,
                 const ChartStyle& style);

double colourBarWidth(quint32 peak, const ChartStyle& style);
/// The key to `drawDensity`, with ticks and a title.
void drawColourBar(QPainter& painter, const QRectF& box, quint32 peak, const QString& title,
                   const ChartStyle& style);

/// Stretches an image over `box` with hard edges between its pixels, also in an SVG or PDF viewer.
void drawPixels(QPainter& painter, const QRectF& box, const QImage& image);

}  // namespace likeness
