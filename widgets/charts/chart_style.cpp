#include "widgets/charts/chart_style.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QWidget>
#include <algorithm>
#include <array>
#include <cmath>

namespace likeness {
namespace {

QColor mix(const QColor& from, const QColor& to, double share) {
  const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QColor along(const std::array<QRgb, 5>& stops, double strength) {
  const double position = std::clamp(strength, 0.0, 1.0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  return mix(stops[below], stops[below + 1], position - below);
}

ChartStyle styleOf(const QColor& paper, const QColor& text, const QColor& accent, QFont font, int pixels) {
  font.setPixelSize(pixels);
  QFont small = font;
  small.setPixelSize(qRound(pixels * 0.88));
  QFont bold = small;
  bold.setBold(true);
  return {paper, text, mix(paper, text, 0.68), mix(paper, text, 0.13), accent, font, small, bold};
}

/// As the Web Content Accessibility Guidelines define it, with a plain gamma.
double luminance(const QColor& colour) {
  return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
         0.0722 * std::pow(colour.blueF(), 2.2);
}

}  // namespace

ChartStyle ChartStyle::forScreen(const QWidget& widget) {
  const QPalette& palette = widget.palette();
  return styleOf(palette.color(QPalette::Base), palette.color(QPalette::Text),
                 palette.color(QPalette::Active, QPalette::Highlight), widget.font(),
                 widget.fontInfo().pixelSize());
}

ChartStyle ChartStyle::forPrint() {
  QFont font = QGuiApplication::font();
  // Hinted glyphs change their width with the scale, and would overrun what was measured for them.
  font.setHintingPreference(QFont::PreferNoHinting);
  return styleOf(Qt::white, Qt::black, Qt::black, font, 14);
}

QColor ChartStyle::shade(double strength) const {
  return isDark() ? along({paper.rgb(), 0x24425F, 0x2F6BA3, 0x62A6DE, 0xC2E2FA}, strength)
                  : along({paper.rgb(), 0xCCE0F2, 0x7DB4DC, 0x2C72B5, 0x0B3169}, strength);
}

QColor ChartStyle::density(double strength) const {
  return isDark() ? along({0x3B3F78, 0x35649B, 0x25958F, 0x7CCF62, 0xFCEF6A}, strength)
                  : along({0xD5E89A, 0x7FCBA9, 0x31A3BD, 0x2560A8, 0x0A1A55}, strength);
}

QPen ChartStyle::seriesPen(int index) const {
  static constexpr std::array<QRgb, 6> onLight{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9};
  static constexpr std::array<QRgb, 6> onDark{0x56B4E9, 0xE69F00, 0x1FBF92, 0xCC79A7, 0xF0E442, 0xF0763A};
  // Five patterns against six colours: no two of the first thirty series look the same.
  const std::array<QList<qreal>, 5> dashes{{{}, {4, 2}, {1, 1.6}, {5, 1.6, 1, 1.6}, {8, 2.5}}};
  QPen pen(QColor((isDark() ? onDark : onLight)[index % onLight.size()]), 1.8, Qt::SolidLine, Qt::FlatCap,
           Qt::RoundJoin);
  pen.setDashPattern(dashes[index % dashes.size()]);
  return pen;
}

QColor inkOn(const QColor& fill) {
  return luminance(fill) > 0.22 ? Qt::black : Qt::white;
}

void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text) {
  const QString shown = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, box.width() + 1);
  painter.drawText(
      box, static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void drawUprightLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text) {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  drawLabel(painter, {0, 0, box.height(), box.width()}, alignment, text);
  painter.restore();
}

}  // namespace likeness
