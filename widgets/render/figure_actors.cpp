#include "widgets/render/figure_actors.h"

#include <vtkActor.h>
#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkImageData.h>
#include <vtkMatrix4x4.h>
#include <vtkPlane.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTexture.h>
#include <vtkTypeInt32Array.h>
#include <vtkUnsignedCharArray.h>

#include "core/geometry/surface_colours.h"

namespace likeness {
namespace {

/// An array over memory that VTK neither writes to nor frees.
template <class Array>
vtkSmartPointer<Array> borrow(const void* values, std::size_t tuples, int components) {
  auto array = vtkSmartPointer<Array>::New();
  array->SetNumberOfComponents(components);
  array->SetVoidArray(const_cast<void*>(values), static_cast<vtkIdType>(tuples) * components, 1);
  return array;
}

vtkSmartPointer<vtkActor> actorOf(const Patch& patch) {
  const std::size_t count = patch.positions.size();
  vtkNew<vtkPoints> points;
  points->SetData(borrow<vtkFloatArray>(patch.positions.data(), count, 3));
  vtkNew<vtkCellArray> triangles;
  triangles->SetData(3, borrow<vtkTypeInt32Array>(patch.indices.data(), patch.indices.size(), 1));

  vtkNew<vtkPolyData> surface;
  surface->SetPoints(points);
  surface->SetPolys(triangles);
  surface->GetPointData()->SetNormals(borrow<vtkFloatArray>(patch.normals.data(), count, 3));
  surface->GetPointData()->SetScalars(borrow<vtkUnsignedCharArray>(patch.colours.data(), count, 3));
  if (!patch.texture.isNull()) {
    surface->GetPointData()->SetTCoords(borrow<vtkFloatArray>(patch.textureCoordinates.data(), count, 2));
  }

  vtkNew<vtkPolyDataMapper> mapper;
  mapper->SetInputData(surface);
  mapper->SetColorModeToDirectScalars();
  auto actor = vtkSmartPointer<vtkActor>::New();
  actor->SetMapper(mapper);
  vtkProperty& finish = *actor->GetProperty();
  finish.SetColor(clay[0] / 255.0, clay[1] / 255.0, clay[2] / 255.0);
  finish.SetAmbient(0.4);
  finish.SetSpecularColor(1, 1, 1);
  finish.SetSpecular(0.16);
  finish.SetSpecularPower(24);
  return actor;
}

vtkSmartPointer<vtkTexture> textureOf(const QImage& image) {
  if (image.isNull()) return nullptr;
  vtkNew<vtkImageData> pixels;
  pixels->SetDimensions(image.width(), image.height(), 1);
  pixels->GetPointData()->SetScalars(
      borrow<vtkUnsignedCharArray>(image.constBits(), image.sizeInBytes() / 4, 4));
  auto texture = vtkSmartPointer<vtkTexture>::New();
  texture->SetInputData(pixels);
  texture->InterpolateOn();
  texture->MipmapOn();
  return texture;
}

}  // namespace

FigureActors::FigureActors(std::shared_ptr<const Drawable> drawable, vtkRenderer& renderer)
    : drawable_(std::move(drawable)), renderer_(renderer), cut_(vtkSmartPointer<vtkPlane>::New()) {
  for (const Patch& patch : drawable_->still)
    parts_.push_back({actorOf(patch), textureOf(patch.texture), false});
  for (const Patch& patch : drawable_->moving) parts_.push_back({actorOf(patch), nullptr, true});
  for (const Part& part : parts_) renderer_.AddActor(part.actor);
}

FigureActors::~FigureActors() {
  for (const Part& part : parts_) renderer_.RemoveActor(part.actor);
}

void FigureActors::place(const Figure& figure) {
  const Eigen::Matrix<double, 4, 4, Eigen::RowMajor> rows = figure.placement.matrix().cast<double>();
  vtkNew<vtkMatrix4x4> matrix;
  matrix->DeepCopy(rows.data());
  for (const Part& part : parts_) {
    part.actor->SetUserMatrix(matrix);
    part.actor->GetProperty()->SetOpacity(figure.opacity);
  }
}

void FigureActors::look(const Viewpoint& viewpoint) {
  if (viewpoint.cut) {
    // VTK keeps the side that the normal points to.
    const Eigen::Vector3d kept = -viewpoint.cut->normal().cast<double>();
    const Eigen::Vector3d origin = kept * viewpoint.cut->offset();
    cut_->SetNormal(kept.data());
    cut_->SetOrigin(origin.data());
  }

  const bool coarse = viewpoint.moving && !drawable_->moving.empty();
  for (const Part& part : parts_) {
    part.actor->SetVisibility(part.coarse == coarse);
    part.actor->SetTexture(viewpoint.colours ? part.texture.Get() : nullptr);
    vtkMapper& mapper = *part.actor->GetMapper();
    mapper.SetScalarVisibility(viewpoint.colours);
    if ((mapper.GetNumberOfClippingPlanes() > 0) == viewpoint.cut.has_value()) continue;
    viewpoint.cut ? mapper.AddClippingPlane(cut_) : mapper.RemoveAllClippingPlanes();
    mapper.Modified();
  }
}

}  // namespace likeness
