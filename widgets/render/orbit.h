#pragma once

#include "core/geometry/mesh.h"

namespace likeness {

/// A camera on a turntable, in a scene whose up is +Y. It has no perspective, so a scale bar holds
/// everywhere.
struct Orbit {
  /// In radians. At zero and zero the camera looks along -Z.
  float turn = 0;
  float tilt = 0;
  float zoom = 1;
  /// The point in the middle of the picture.
  Vector3 target = Vector3::Zero();

  /// The orbit whose `rotation` this is; it must keep the horizon level.
  static Orbit facing(const Eigen::Matrix3f& rotation);

  /// From the scene to axes that point right, up and at the viewer.
  [[nodiscard]] Eigen::Matrix3f rotation() const;

  /// The tilt stops at the poles.
  void rotate(float turnBy, float tiltBy);

  /// Moves the scene right and up.
  void pan(const Eigen::Vector2f& by);

  /// Keeps in place the point that lies `anchor` to the right of the middle and above it.
  void zoomAbout(const Eigen::Vector2f& anchor, float factor);

  bool operator==(const Orbit&) const = default;
};

}  // namespace likeness
