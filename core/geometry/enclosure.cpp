#include "core/geometry/enclosure.h"

namespace likeness {

void Enclosure::add(const Mesh& mesh, const Triangle& triangle, int sign) {
  const Eigen::Vector3d a = mesh.vertices[triangle[0]].cast<double>();
  const Eigen::Vector3d b = mesh.vertices[triangle[1]].cast<double>();
  const Eigen::Vector3d c = mesh.vertices[triangle[2]].cast<double>();
  const Eigen::Vector3d normal = (b - a).cross(c - a) * (sign / 2.0);
  const double size = normal.norm();
  area_ += size;
  flux_ += a.dot(normal);
  moment_ += size * (1.0 / 3) * (a + b + c);
  vectorArea_ += normal;
}

}  // namespace likeness
