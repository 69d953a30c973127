#pragma once

#include <QImage>
#include <QOpenGLWidget>

#include "widgets/render/scene_view.h"

namespace likeness::test {

/// What VTK drew in one pane of a view, without the captions.
inline QImage renderedPane(const SceneView& view, int pane) {
  const QImage frame = view.findChild<QOpenGLWidget*>()->grabFramebuffer();
  const int width = frame.width() / std::max(static_cast<int>(view.scene().panes.size()), 1);
  return frame.copy(pane * width, 0, width, frame.height());
}

/// The share of the pixels for which `holds(x, y)`.
template <class Test>
double shareOf(const QImage& image, Test holds) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += holds(x, y) ? 1 : 0;
  }
  return static_cast<double>(count) / (image.width() * image.height());
}

/// The share of a picture that is not its backdrop.
inline double coverage(const QImage& image) {
  return shareOf(image, [&](int x, int y) { return image.pixel(x, y) != image.pixel(0, 0); });
}

/// The intersection of two silhouettes over their union.
inline double overlap(const QImage& a, const QImage& b) {
  const double both = shareOf(
      a, [&](int x, int y) { return a.pixel(x, y) != a.pixel(0, 0) && b.pixel(x, y) != b.pixel(0, 0); });
  return both / (coverage(a) + coverage(b) - both);
}

}  // namespace likeness::test
