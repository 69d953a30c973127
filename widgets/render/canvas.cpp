#include "widgets/render/canvas.h"

#include <vtkCamera.h>
#include <vtkLight.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>

#include <list>

#include "widgets/render/figure_actors.h"
#include "widgets/render/projection.h"
#include "widgets/render/vtk_host.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

/// A warm key from the upper left, a cool fill, the sky and a headlight. They move with the camera.
void addLights(vtkRenderer& renderer) {
  struct Lamp {
    std::array<double, 3> from;
    std::array<double, 3> colour;
  };
  constexpr std::array<Lamp, 4> lamps{{{{-0.52, 0.55, 0.65}, {0.56, 0.54, 0.51}},
                                       {{0.8, -0.1, 0.45}, {0.15, 0.17, 0.2}},
                                       {{0.2, 1, -0.1}, {0.12, 0.12, 0.13}},
                                       {{0, 0, 1}, {0.16, 0.16, 0.16}}}};
  for (const Lamp& lamp : lamps) {
    vtkNew<vtkLight> light;
    light->SetLightTypeToCameraLight();
    light->SetPosition(lamp.from.data());
    light->SetDiffuseColor(lamp.colour.data());
    light->SetSpecularColor(lamp.colour.data());
    renderer.AddLight(light);
  }
}

class VtkCanvas final : public VtkHost, public Canvas3d {
public:
  using VtkHost::VtkHost;

  ~VtkCanvas() override {
    makeCurrent();
    for (Viewport& viewport : viewports_) viewport.renderer->RemoveAllViewProps();
  }

  QWidget& widget() override { return *this; }

  void setScene(const Scene& scene) override {
    scene_ = scene;
    sceneIsNew_ = true;
    redraw();
  }

  void setViewpoint(const Viewpoint& viewpoint) override {
    viewpoint_ = viewpoint;
    redraw();
  }

  QImage picture(qreal scale) override { return enlargedFrame(scale); }

protected:
  void changeEvent(QEvent* event) override {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) redraw();
    VtkHost::changeEvent(event);
  }

  void prepareFrame() override {
    if (std::exchange(sceneIsNew_, false)) arrangeViewports();
    aimCamera();
    // Multisampling triples the cost of a frame without a graphics card.
    renderWindow().SetMultiSamples(viewpoint_.moving ? 0 : 4);
    const QColor backdrop = theme::colour(theme::Role::Tile);
    for (Viewport& viewport : viewports_) {
      viewport.renderer->SetBackground(backdrop.redF(), backdrop.greenF(), backdrop.blueF());
      for (FigureActors& figure : viewport.figures) figure.look(viewpoint_);
    }
  }

private:
  struct Viewport {
    vtkNew<vtkRenderer> renderer;
    std::list<FigureActors> figures;
  };

  void arrangeViewports() {
    const std::size_t count = std::max<std::size_t>(scene_.panes.size(), 1);
    while (viewports_.size() < count) {
      vtkRenderer& renderer = *viewports_.emplace_back().renderer;
      renderer.SetActiveCamera(camera_);
      addLights(renderer);
      renderWindow().AddRenderer(&renderer);
    }
    std::size_t pane = 0;
    for (Viewport& viewport : viewports_) {
      viewport.renderer->SetDraw(pane < count);
      if (pane < count) viewport.renderer->SetViewport(1.0 * pane / count, 0, (pane + 1.0) / count, 1);
      fill(viewport, pane < scene_.panes.size() ? scene_.panes[pane].figures : std::vector<Figure>());
      ++pane;
    }
  }

  /// What is on the graphics card already stays there, as the query does while matches come and go.
  static void fill(Viewport& viewport, const std::vector<Figure>& figures) {
    std::list<FigureActors> old = std::exchange(viewport.figures, {});
    for (const Figure& figure : figures) {
      if (const auto kept = std::ranges::find(old, figure.drawable, &FigureActors::drawable);
          kept != old.end()) {
        viewport.figures.splice(viewport.figures.end(), old, kept);
      } else {
        viewport.figures.emplace_back(figure.drawable, *viewport.renderer);
      }
      viewport.figures.back().place(figure);
    }
  }

  void aimCamera() {
    const Orbit& orbit = viewpoint_.orbit;
    const Eigen::Matrix3d axes = orbit.rotation().transpose().cast<double>();
    const Eigen::Vector3d target = orbit.target.cast<double>();
    const double depth = scene_.reach.norm() + target.norm();
    const Eigen::Vector3d eye = target + 2 * depth * axes.col(2);
    camera_->ParallelProjectionOn();
    camera_->SetPosition(eye.data());
    camera_->SetFocalPoint(target.data());
    camera_->SetViewUp(axes.col(1).data());
    camera_->SetClippingRange(0.9 * depth, 3.1 * depth);
    camera_->SetParallelScale(height() / 2.0 / Projection(scene_, orbit, size(), 0).pixelsPerUnit());
  }

  Scene scene_;
  bool sceneIsNew_ = true;
  Viewpoint viewpoint_;
  vtkNew<vtkCamera> camera_;
  std::list<Viewport> viewports_;
};

}  // namespace

Canvas3d* Canvas3d::create(QWidget* parent) {
  return VtkHost::isSupported() ? new VtkCanvas(parent) : nullptr;
}

void prepareWindowFor3d(QWidget& window) {
  if (VtkHost::isSupported()) (new QOpenGLWidget(&window))->hide();
}

}  // namespace likeness
