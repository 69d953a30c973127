#include "widgets/render/vtk_host.h"

#include <vtkAutoInit.h>
#include <vtkCommand.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkObjectFactory.h>
#include <vtkOpenGLState.h>
#include <vtkVersionMacros.h>

#include <vtkNew.h>
#include <vtkUnsignedCharArray.h>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <atomic>

VTK_MODULE_INIT(vtkRenderingOpenGL2)

#define LIKENESS_VTK_USES_GLEW (VTK_VERSION_NUMBER < VTK_VERSION_CHECK(9, 4, 0))

#if LIKENESS_VTK_USES_GLEW && defined(__linux__)
// glew.h cannot share a file with Qt's OpenGL headers.
extern "C" unsigned int glewInit();
#endif

namespace likeness {
namespace {

#if LIKENESS_VTK_USES_GLEW && defined(__linux__)
/// On an EGL context, as under Wayland, GLEW loads every function and then reports that there is no GLX
/// display, which VTK takes as fatal.
class HostedWindow : public vtkGenericOpenGLRenderWindow {
public:
  static HostedWindow* New() { VTK_STANDARD_NEW_BODY(HostedWindow); }

  void OpenGLInitContext() override {
    constexpr unsigned int noGlxDisplay = 4;
    if (!Initialized && glewInit() == noGlxDisplay) GlewInitValid = Initialized = true;
    vtkGenericOpenGLRenderWindow::OpenGLInitContext();
  }
};
#else
using HostedWindow = vtkGenericOpenGLRenderWindow;
#endif

std::atomic<bool> drawsInSoftware = false;

QSurfaceFormat neededFormat() {
  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(3, 2);
  format.setProfile(QSurfaceFormat::CoreProfile);
  return format;
}

}  // namespace

VtkHost::VtkHost(QWidget* parent) : QOpenGLWidget(parent), window_(vtkSmartPointer<HostedWindow>::New()) {
  setFormat(neededFormat());
  window_->SetReadyForRendering(false);
  window_->SetFrameBlitModeToNoBlit();
  window_->AddObserver(vtkCommand::WindowMakeCurrentEvent, this, &VtkHost::onMakeCurrent);
  window_->AddObserver(vtkCommand::WindowIsCurrentEvent, this, &VtkHost::onIsCurrent);
}

VtkHost::~VtkHost() {
  if (context() != nullptr) context()->disconnect(this);
  releaseContext();
  window_->RemoveAllObservers();
}

bool VtkHost::isSupported() {
  static const bool supported = [] {
    QOpenGLContext trial;
    trial.setFormat(neededFormat());
    if (!trial.create() || trial.format().version() < neededFormat().version()) return false;
    QOffscreenSurface surface;
    surface.setFormat(trial.format());
    surface.create();
    if (!trial.makeCurrent(&surface)) return false;
    const QByteArray renderer(reinterpret_cast<const char*>(trial.functions()->glGetString(GL_RENDERER)));
    drawsInSoftware = renderer.contains("llvmpipe");
    return true;
  }();
  return supported;
}

bool VtkHost::lacksGraphicsCard() {
  return drawsInSoftware;
}

void VtkHost::redraw() {
  frameIsFresh_ = false;
  update();
}

QImage VtkHost::enlargedFrame(qreal scale) {
  if (!window_->GetReadyForRendering()) return {};
  const QSize pixels = size() * scale;
  makeCurrent();
  window_->GetState()->Reset();
  window_->SetSize(pixels.width(), pixels.height());
  prepareFrame();
  window_->Render();
  vtkNew<vtkUnsignedCharArray> colours;
  window_->GetPixelData(0, 0, pixels.width() - 1, pixels.height() - 1, /*front=*/1, colours, /*right=*/0);
  resizeGL(width(), height());
  doneCurrent();
  update();
  // OpenGL's rows run upward.
  const QImage borrowed(colours->GetPointer(0), pixels.width(), pixels.height(), 3 * pixels.width(),
                        QImage::Format_RGB888);
  return borrowed.convertToFormat(QImage::Format_RGB32).mirrored();
}

vtkRenderWindow& VtkHost::renderWindow() const {
  return *window_;
}

void VtkHost::initializeGL() {
  // Moving to another window replaces the context, so this can run more than once.
  connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &VtkHost::releaseContext);
#if !LIKENESS_VTK_USES_GLEW
  window_->SetOpenGLSymbolLoader(
      [](void* owner, const char* name) { return static_cast<QOpenGLContext*>(owner)->getProcAddress(name); },
      context());
#endif
  window_->SetReadyForRendering(true);
  window_->SetOwnContext(0);
  window_->OpenGLInit();
}

void VtkHost::resizeGL(int width, int height) {
  const QSize pixels = QSize(width, height) * devicePixelRatioF();
  window_->SetSize(pixels.width(), pixels.height());
  frameIsFresh_ = false;
}

void VtkHost::paintGL() {
  // Qt and VTK each change the state behind the other's back.
  window_->GetState()->Reset();
  if (!std::exchange(frameIsFresh_, true)) {
    prepareFrame();
    window_->Render();
  }

  QOpenGLFunctions& gl = *context()->functions();
  gl.glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
  gl.glDisable(GL_SCISSOR_TEST);
  window_->GetState()->Reset();
  window_->BlitDisplayFramebuffer();

  // Qt would blend the view with what lies behind it, wherever VTK left the alpha below one.
  gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
  gl.glClearColor(0, 0, 0, 1);
  gl.glClear(GL_COLOR_BUFFER_BIT);
  gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  window_->GetState()->Reset();
}

void VtkHost::onMakeCurrent() {
  if (QOpenGLContext::currentContext() != context()) makeCurrent();
}

void VtkHost::onIsCurrent(vtkObject* /*caller*/, unsigned long /*event*/, void* answer) {
  *static_cast<bool*>(answer) = context() != nullptr && QOpenGLContext::currentContext() == context();
}

void VtkHost::releaseContext() {
  if (!window_->GetReadyForRendering()) return;
  makeCurrent();
  window_->Finalize();
  window_->SetReadyForRendering(false);
  frameIsFresh_ = false;
  doneCurrent();
}

}  // namespace likeness
