#pragma once

#include <QRectF>

#include "widgets/render/probes.h"

namespace likeness {

/// Where the scene falls in one pane of a view, in the view's device-independent pixels.
class Projection {
public:
  Projection(const Scene& scene, const Orbit& orbit, const QSizeF& view, std::size_t pane);

  [[nodiscard]] const QRectF& area() const { return area_; }
  [[nodiscard]] float pixelsPerUnit() const { return pixelsPerUnit_; }

  [[nodiscard]] QPointF toScreen(const Vector3& point) const;
  /// How far a pixel is to the right of the pane's middle and above it, in the scene's units.
  [[nodiscard]] Eigen::Vector2f offsetOf(const QPointF& pixel) const;
  [[nodiscard]] Line sightThrough(const QPointF& pixel) const;

private:
  QRectF area_;
  Eigen::Matrix3f rotation_;
  Vector3 target_;
  float pixelsPerUnit_;
};

}  // namespace likeness
