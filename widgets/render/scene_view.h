#pragma once

#include <QTimer>
#include <QWidget>

#include "widgets/jobs/job.h"
#include "widgets/render/canvas.h"

namespace likeness {

class Projection;

/// The 3-D view: panes side by side under one camera, each with its title and scale bar.
///
/// Dragging or the arrow keys turn it, and with Shift or another button move it. The wheel or + and - zoom.
/// A double click or Home goes back to the first view.
class SceneView : public QWidget {
  Q_OBJECT

public:
  explicit SceneView(QWidget* parent = nullptr);

  /// Keeps the camera: follow it with `goHome` if the exhibit is new.
  void setScene(Scene scene);
  [[nodiscard]] const Scene& scene() const { return scene_; }

  void setOrbit(const Orbit& orbit);
  [[nodiscard]] const Orbit& orbit() const { return viewpoint_.orbit; }
  void goHome() { setOrbit(scene_.home); }

  void setColoursShown(bool shown);

  /// Cuts away the near half, by an upright plane or, when seen from above or below, a level one.
  void setSectioned(bool sectioned);
  /// Slides the cut from the far side (-1) to the near side (1).
  void setSectionDepth(float depth);

  /// While this is on, two clicks on a model measure the distance between them. For the keyboard, Ctrl
  /// with the arrow keys moves a sight, and Space clicks there.
  void setMeasuring(bool measuring);
  /// Empty until there are two points.
  [[nodiscard]] QString measurement() const;

  /// What it shows, fine enough for print. The picture's pixel ratio is how much finer it is than the view.
  [[nodiscard]] QImage picture();

  [[nodiscard]] QSize sizeHint() const override { return {440, 320}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {240, 160}; }

Q_SIGNALS:
  void sceneChanged();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  [[nodiscard]] std::size_t paneAt(const QPointF& pixel) const;
  [[nodiscard]] Projection projection(std::size_t pane) const;
  void drag(const QPointF& by, bool panning);
  void showMotion();
  void refresh();
  void traceSection();
  void measureAt(const QPointF& pixel);
  bool aim(const QKeyEvent& event);
  void paintOverlay();
  void annotate(QPainter& painter) const;

  Scene scene_;
  Viewpoint viewpoint_;
  Canvas3d* canvas_;
  QWidget* overlay_;
  QTimer rest_;
  QPointF pointer_;
  bool dragged_ = false;

  std::vector<std::vector<Segment>> outlines_;
  Job sectionJob_;

  bool measuring_ = false;
  std::optional<QPointF> sight_;
  std::size_t rulerPane_ = 0;
  std::vector<Vector3> rulerEnds_;
  Job rulerJob_;
};

}  // namespace likeness
