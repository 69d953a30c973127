#pragma once

#include <QColor>
#include <QFont>

/// The window's look. Painters ask for colours as they paint, so a change of scheme needs only a repaint.
namespace likeness::theme {

enum class Scheme { System, Light, Dark };

enum class Role {
  Window,   ///< Bars and side panels.
  Surface,  ///< The main content, fields and charts.
  Tile,     ///< Behind a picture of a model.
  Border,
  Hover,
  Text,
  MutedText,
  Accent,
  AccentSoft,  ///< Behind selected text, which keeps its colour.
  OnAccent,
  Good,
  Warning,
  Bad,
};

enum class Type { Body, Strong, Small, Section, Heading, Title };

/// Spacing, in device-independent pixels.
inline constexpr int tight = 4;
inline constexpr int gap = 8;
inline constexpr int margin = 16;
inline constexpr int radius = 6;

/// Styles the whole application.
void apply(Scheme scheme);

bool isDark();
QColor colour(Role role);
QFont font(Type type);

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, float share);

}  // namespace likeness::theme
