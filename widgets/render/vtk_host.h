#pragma once

#include <vtkSmartPointer.h>

#include <QOpenGLWidget>

// NOLINTBEGIN(readability-identifier-naming): the names are VTK's.
class vtkGenericOpenGLRenderWindow;
class vtkObject;
class vtkRenderWindow;
// NOLINTEND(readability-identifier-naming)

namespace likeness {

/// Shows a VTK render window in Qt 6, where VTK's own Qt module may be built for Qt 5. Private to this
/// folder.
class VtkHost : public QOpenGLWidget {
public:
  explicit VtkHost(QWidget* parent = nullptr);
  ~VtkHost() override;

  /// Whether the display offers the OpenGL that VTK needs.
  static bool isSupported();

  /// Whether `isSupported` found that the processor has to do the drawing. Safe from any thread.
  static bool lacksGraphicsCard();

  /// Renders again. A plain `update` only shows the last frame.
  void redraw();
  /// A frame that is `scale` times as fine as the widget. Null if the widget has never been shown.
  QImage enlargedFrame(qreal scale);

protected:
  [[nodiscard]] vtkRenderWindow& renderWindow() const;

  /// Called before each frame is rendered, with the context current.
  virtual void prepareFrame() = 0;

  void initializeGL() override;
  void resizeGL(int width, int height) override;
  void paintGL() override;

private:
  void onMakeCurrent();
  void onIsCurrent(vtkObject* caller, unsigned long event, void* answer);
  void releaseContext();

  vtkSmartPointer<vtkGenericOpenGLRenderWindow> window_;
  bool frameIsFresh_ = false;
};

}  // namespace likeness
