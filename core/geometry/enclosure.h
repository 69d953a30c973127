#pragma once

#include "core/geometry/mesh.h"

namespace likeness {

/// Adds up the area of some triangles and the signed volume between them and a point.
class Enclosure {
public:
  /// A `sign` of -1 counts the triangle as if it were wound the other way.
  void add(const Mesh& mesh, const Triangle& triangle, int sign = 1);

  [[nodiscard]] double area() const { return area_; }
  /// The area must be positive.
  [[nodiscard]] Eigen::Vector3d centroid() const { return moment_ / area_; }
  /// The vector area of a closed surface is zero, so only an open one's volume depends on the apex.
  [[nodiscard]] double volumeAbout(const Eigen::Vector3d& apex) const {
    return (flux_ - apex.dot(vectorArea_)) / 3;
  }

private:
  double area_ = 0;
  double flux_ = 0;
  Eigen::Vector3d moment_ = Eigen::Vector3d::Zero();
  Eigen::Vector3d vectorArea_ = Eigen::Vector3d::Zero();
};

}  // namespace likeness
