#include "widgets/render/scene.h"

#include "core/geometry/up_axis.h"

namespace likeness {

Eigen::Affine3f uprightPlacement(const Mesh& mesh, const Vector3& up) {
  const Eigen::Matrix3f upright = uprightRotation(up);
  Eigen::AlignedBox3f box;
  for (const Vector3& vertex : mesh.vertices) box.extend(upright * vertex);
  return Eigen::Scaling(2 / box.sizes().maxCoeff()) * Eigen::Translation3f(-box.center()) *
         Eigen::Affine3f(upright);
}

Scene makeScene(std::vector<Pane> panes, const Orbit& home) {
  Eigen::Vector2f reach = Eigen::Vector2f::Zero();
  for (const Pane& pane : panes) {
    for (const Figure& figure : pane.figures) {
      for (const Patch& patch : figure.drawable->still) {
        for (const Vector3& position : patch.positions) {
          const Vector3 placed = figure.placement * position;
          reach = reach.cwiseMax(Eigen::Vector2f(std::hypot(placed.x(), placed.z()), std::abs(placed.y())));
        }
      }
    }
  }
  return {std::move(panes), home, reach};
}

}  // namespace likeness
