#pragma once

#include <vtkSmartPointer.h>

#include "widgets/render/canvas.h"

// NOLINTBEGIN(readability-identifier-naming): the names are VTK's.
class vtkActor;
class vtkPlane;
class vtkRenderer;
class vtkTexture;
// NOLINTEND(readability-identifier-naming)

namespace likeness {

/// A drawable's actors, which are in a renderer for as long as this lives. Private to this folder.
class FigureActors {
public:
  FigureActors(std::shared_ptr<const Drawable> drawable, vtkRenderer& renderer);
  ~FigureActors();
  Q_DISABLE_COPY_MOVE(FigureActors)

  [[nodiscard]] const std::shared_ptr<const Drawable>& drawable() const { return drawable_; }

  void place(const Figure& figure);
  void look(const Viewpoint& viewpoint);

private:
  struct Part {
    vtkSmartPointer<vtkActor> actor;
    vtkSmartPointer<vtkTexture> texture;
    bool coarse = false;
  };

  /// VTK reads its arrays in place.
  std::shared_ptr<const Drawable> drawable_;
  vtkRenderer& renderer_;
  vtkSmartPointer<vtkPlane> cut_;
  std::vector<Part> parts_;
};

}  // namespace likeness
