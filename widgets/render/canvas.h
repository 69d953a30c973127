#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

#include "widgets/render/probes.h"

namespace likeness {

/// How a scene is being looked at.
struct Viewpoint {
  Orbit orbit = {};
  std::optional<Plane> cut = {};
  /// Trades detail for speed.
  bool moving = false;
  /// Otherwise everything is clay, which shows form best.
  bool colours = true;
};

/// Draws a scene with VTK, and does nothing else.
class Canvas3d {
public:
  virtual ~Canvas3d() = default;

  /// The canvas is a widget, which `parent` owns. Null if the display has no OpenGL 3.2.
  static Canvas3d* create(QWidget* parent);

  [[nodiscard]] virtual QWidget& widget() = 0;
  virtual void setScene(const Scene& scene) = 0;
  virtual void setViewpoint(const Viewpoint& viewpoint) = 0;
  /// What it shows, with `scale` pixels to each of its own.
  [[nodiscard]] virtual QImage picture(qreal scale) = 0;
};

/// Call before a window that may later hold a 3-D view is shown. Qt would otherwise close and reopen it then.
void prepareWindowFor3d(QWidget& window);

}  // namespace likeness
