#include "widgets/render/projection.h"

namespace likeness {

Projection::Projection(const Scene& scene, const Orbit& orbit, const QSizeF& view, std::size_t pane)
    : rotation_(orbit.rotation()), target_(orbit.target) {
  const qreal width = view.width() / static_cast<qreal>(std::max<std::size_t>(scene.panes.size(), 1));
  area_ = {width * static_cast<qreal>(pane), 0, width, view.height()};

  // Unzoomed, the figures fit at any turn of the table, clear of the title and the scale bar.
  constexpr float sideMargin = 10;
  constexpr float endMargin = 30;
  const float tilt = std::abs(scene.home.tilt);
  const float tall = scene.reach.y() * std::cos(tilt) + scene.reach.x() * std::sin(tilt);
  const float across = std::max(static_cast<float>(area_.width()) / 2 - sideMargin, 1.0F);
  const float down = std::max(static_cast<float>(area_.height()) / 2 - endMargin, 1.0F);
  pixelsPerUnit_ = orbit.zoom * std::min(across / scene.reach.x(), down / tall);
}

QPointF Projection::toScreen(const Vector3& point) const {
  const Vector3 seen = rotation_ * (point - target_) * pixelsPerUnit_;
  return area_.center() + QPointF(seen.x(), -seen.y());
}

Eigen::Vector2f Projection::offsetOf(const QPointF& pixel) const {
  const QPointF offset = (pixel - area_.center()) / pixelsPerUnit_;
  return {static_cast<float>(offset.x()), static_cast<float>(-offset.y())};
}

Line Projection::sightThrough(const QPointF& pixel) const {
  return {target_ + rotation_.topRows<2>().transpose() * offsetOf(pixel), -rotation_.row(2).transpose()};
}

}  // namespace likeness
