#pragma once

#include <QColor>
#include <QFont>
#include <QFontMetricsF>
#include <QPen>

class QPainter;
class QWidget;

namespace likeness {

/// The colours and type of a chart. Sizes are in pixels, so one drawing serves the screen and every file
/// format.
struct ChartStyle {
  QColor paper;
  QColor text;
  QColor muted;
  QColor grid;
  QColor accent;
  QFont font;
  QFont small;
  QFont bold;

  /// Follows the widget's palette, light or dark.
  static ChartStyle forScreen(const QWidget& widget);
  /// Black on white, whatever the theme.
  static ChartStyle forPrint();

  [[nodiscard]] bool isDark() const { return paper.lightnessF() < 0.5F; }
  [[nodiscard]] double lineHeight() const { return QFontMetricsF(small).height(); }
  [[nodiscard]] double widthOf(const QString& label) const {
    return QFontMetricsF(small).horizontalAdvance(label);
  }

  /// From the paper at 0 to the strongest blue at 1. Lightness alone carries the order.
  [[nodiscard]] QColor shade(double strength) const;
  /// The same over several hues, which tells more steps apart.
  [[nodiscard]] QColor density(double strength) const;
  /// Okabe and Ito's colours for colour-blind readers, each with a dash pattern of its own.
  [[nodiscard]] QPen seriesPen(int index) const;
};

/// Black or white, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

/// One line of text in the painter's font, shortened in the middle if `box` is too narrow.
void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);

/// The same, reading upwards.
void drawUprightLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);

}  // namespace likeness
