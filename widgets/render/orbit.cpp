#include "widgets/render/orbit.h"

#include <algorithm>
#include <numbers>

namespace likeness {

Orbit Orbit::facing(const Eigen::Matrix3f& rotation) {
  return {.turn = std::atan2(rotation(0, 2), rotation(0, 0)),
          .tilt = std::atan2(rotation(2, 1), rotation(1, 1))};
}

Eigen::Matrix3f Orbit::rotation() const {
  return (Eigen::AngleAxisf(tilt, Vector3::UnitX()) * Eigen::AngleAxisf(turn, Vector3::UnitY())).matrix();
}

void Orbit::rotate(float turnBy, float tiltBy) {
  constexpr float pole = std::numbers::pi_v<float> / 2;
  turn += turnBy;
  tilt = std::clamp(tilt + tiltBy, -pole, pole);
}

void Orbit::pan(const Eigen::Vector2f& by) {
  target -= rotation().topRows<2>().transpose() * by;
}

void Orbit::zoomAbout(const Eigen::Vector2f& anchor, float factor) {
  const float next = std::clamp(zoom * factor, 0.25F, 200.0F);
  pan(anchor * (zoom / next - 1));
  zoom = next;
}

}  // namespace likeness
