#pragma once

#include <QString>
#include <memory>
#include <optional>
#include <vector>

#include "widgets/render/drawable.h"
#include "widgets/render/orbit.h"

namespace likeness {

struct Figure {
  std::shared_ptr<const Drawable> drawable;
  /// From the mesh's coordinates to the scene's: a rotation, a uniform scale and a shift.
  Eigen::Affine3f placement = Eigen::Affine3f::Identity();
  float opacity = 1;
};

/// One of the pictures that stand side by side. Its scale bar and ruler measure its first figure.
struct Pane {
  std::vector<Figure> figures;
  QString title = {};
  /// Under the title, such as "Mirrored".
  QString remark = {};
  std::optional<double> metresPerUnit = {};

  /// A length in the scene, in the first figure's own unit.
  [[nodiscard]] double inFileUnits(float length) const {
    return length / figures.front().placement.linear().col(0).cast<double>().norm();
  }
};

/// What a SceneView shows: figures that stand about the origin, with +Y up, under one camera.
struct Scene {
  std::vector<Pane> panes;
  Orbit home = {};
  /// How far the figures reach from the Y axis, and along it.
  Eigen::Vector2f reach = {1, 1};
};

/// Stands a mesh upright on the origin, at about unit size.
Eigen::Affine3f uprightPlacement(const Mesh& mesh, const Vector3& up);

/// Works out the reach, which visits every vertex: call it in a job.
Scene makeScene(std::vector<Pane> panes, const Orbit& home);

}  // namespace likeness
