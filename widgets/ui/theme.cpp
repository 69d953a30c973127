#include "widgets/ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyleHints>
#include <array>

namespace likeness::theme {
namespace {

struct Swatch {
  /// What the style sheet calls it.
  const char* token;
  QRgb light;
  QRgb dark;
};

/// In the order of Role.
constexpr std::array<Swatch, 13> swatches{{
    {"{window}", 0xf6f5f2, 0x232427},
    {"{surface}", 0xffffff, 0x1a1b1d},
    {"{tile}", 0xf1efea, 0x2a2c30},
    {"{border}", 0xdcd9d2, 0x3b3d42},
    {"{hover}", 0xe9e7e1, 0x34363b},
    {"{text}", 0x22252a, 0xe9e8e5},
    {"{muted}", 0x666a70, 0xa0a3a9},
    {"{accent}", 0x0d7377, 0x4fc3bd},
    {"{accent-soft}", 0xd9ecea, 0x21403f},
    {"{on-accent}", 0xffffff, 0x0b2423},
    {"{good}", 0x1c6fb5, 0x6db3f2},
    {"{warning}", 0x8f5a00, 0xe8b34b},
    {"{bad}", 0xbd3d1f, 0xf58a6b},
}};

bool dark = false;

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
  // Our own palette hides the desktop's, and is put back by the caller.
  QApplication::setPalette(QPalette());
  return QApplication::palette().window().color().lightness() < 128;
#endif
}

QPalette palette() {
  QPalette result(colour(Role::Window));
  const auto set = [&](Role role, std::initializer_list<QPalette::ColorRole> uses) {
    for (const QPalette::ColorRole use : uses) result.setColor(use, colour(role));
  };
  set(Role::Window, {QPalette::Window, QPalette::AlternateBase});
  set(Role::Surface, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase});
  set(Role::Text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
  set(Role::MutedText, {QPalette::PlaceholderText});
  set(Role::Border, {QPalette::Mid});
  set(Role::Accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
  set(Role::OnAccent, {QPalette::HighlightedText});
  for (const QPalette::ColorRole use : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    result.setColor(QPalette::Disabled, use, blend(colour(Role::MutedText), colour(Role::Window), 0.45F));
  }
  return result;
}

QString styleSheet() {
  QFile file(":/style.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  for (const Swatch& swatch : swatches) {
    sheet.replace(swatch.token, QColor(dark ? swatch.dark : swatch.light).name());
  }
  sheet.replace("{disabled}", QApplication::palette().color(QPalette::Disabled, QPalette::Text).name());
  return sheet.replace("{scheme}", dark ? "dark" : "light");
}

}  // namespace

void apply(Scheme scheme) {
  dark = scheme == Scheme::System ? systemIsDark() : scheme == Scheme::Dark;
  if (qApp->styleSheet().isEmpty()) {
    QApplication::setStyle("Fusion");
    QFont body = QApplication::font();
    body.setFamilies({"Inter", body.family()});
    QApplication::setFont(body);
  }
  QApplication::setPalette(palette());
  qApp->setStyleSheet(styleSheet());
}

bool isDark() {
  return dark;
}

QColor colour(Role role) {
  const Swatch& swatch = swatches[static_cast<std::size_t>(role)];
  return dark ? swatch.dark : swatch.light;
}

QFont font(Type type) {
  QFont result = QApplication::font();
  const auto set = [&](qreal scale, QFont::Weight weight) {
    result.setPointSizeF(result.pointSizeF() * scale);
    result.setWeight(weight);
  };
  switch (type) {
    case Type::Body: break;
    case Type::Strong: set(1, QFont::DemiBold); break;
    case Type::Small: set(0.92, QFont::Normal); break;
    case Type::Section:
      set(0.85, QFont::DemiBold);
      result.setCapitalization(QFont::AllUppercase);
      result.setLetterSpacing(QFont::PercentageSpacing, 106);
      break;
    case Type::Heading: set(1.3, QFont::DemiBold); break;
    case Type::Title: set(2.3, QFont::DemiBold); break;
  }
  return result;
}

QColor blend(const QColor& from, const QColor& to, float share) {
  return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                          std::lerp(from.greenF(), to.greenF(), share),
                          std::lerp(from.blueF(), to.blueF(), share));
}

}  // namespace likeness::theme
