#include "widgets/render/scene_view.h"

#include <QApplication>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScopeGuard>

#include "widgets/render/annotations.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

constexpr float radiansPerPixel = 0.01F;
constexpr int restMilliseconds = 200;
constexpr qreal keyStep = 15;
constexpr float zoomStep = 1.2F;

/// The point of an outline that is within a few pixels. A click would otherwise pass it and hit the far wall.
std::optional<Vector3> snapTo(const std::vector<Segment>& outline, const Projection& seen,
                              const QPointF& pixel) {
  std::optional<Vector3> nearest;
  qreal reach = 7;
  for (const auto& [from, to] : outline) {
    const QPointF start = seen.toScreen(from);
    const QPointF along = seen.toScreen(to) - start;
    if (along.isNull()) continue;
    const qreal share =
        std::clamp(QPointF::dotProduct(pixel - start, along) / QPointF::dotProduct(along, along), 0.0, 1.0);
    const qreal distance = QLineF(start + share * along, pixel).length();
    if (distance >= reach) continue;
    reach = distance;
    nearest = from + static_cast<float>(share) * (to - from);
  }
  return nearest;
}

}  // namespace

SceneView::SceneView(QWidget* parent)
    : QWidget(parent), canvas_(Canvas3d::create(this)), overlay_(new QWidget(this)) {
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setCursor(Qt::OpenHandCursor);
  setAccessibleName(tr("3-D view"));
  setAccessibleDescription(tr("Arrow keys turn the models, plus and minus zoom, and Home resets the view."));

  auto* layers = new QGridLayout(this);
  layers->setContentsMargins({});
  if (canvas_ != nullptr) layers->addWidget(&canvas_->widget(), 0, 0);
  layers->addWidget(overlay_, 0, 0);
  overlay_->installEventFilter(this);

  rest_.setSingleShot(true);
  rest_.setInterval(restMilliseconds);
  connect(&rest_, &QTimer::timeout, this, [this] {
    if (QApplication::mouseButtons() != Qt::NoButton) return rest_.start();
    viewpoint_.moving = false;
    refresh();
  });
}

void SceneView::setScene(Scene scene) {
  scene_ = std::move(scene);
  if (canvas_ != nullptr) canvas_->setScene(scene_);
  setMeasuring(measuring_);
  outlines_.clear();
  traceSection();
  Q_EMIT sceneChanged();
}

void SceneView::setOrbit(const Orbit& orbit) {
  viewpoint_.orbit = orbit;
  refresh();
}

void SceneView::setColoursShown(bool shown) {
  viewpoint_.colours = shown;
  refresh();
}

void SceneView::setSectioned(bool sectioned) {
  viewpoint_.cut.reset();
  if (sectioned) {
    constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
    Orbit& orbit = viewpoint_.orbit;
    orbit.tilt = std::round(orbit.tilt / quarterTurn) * quarterTurn;
    viewpoint_.cut = Plane(orbit.rotation().row(2).transpose(), 0);
  }
  outlines_.clear();
  traceSection();
}

void SceneView::setSectionDepth(float depth) {
  if (!viewpoint_.cut) return;
  const bool level = std::abs(viewpoint_.cut->normal().y()) > 0.5F;
  viewpoint_.cut->offset() = -depth * (level ? scene_.reach.y() : scene_.reach.x());
  traceSection();
  showMotion();
}

void SceneView::setMeasuring(bool measuring) {
  measuring_ = measuring;
  rulerEnds_.clear();
  sight_.reset();
  setCursor(measuring ? Qt::CrossCursor : Qt::OpenHandCursor);
  overlay_->update();
}

QString SceneView::measurement() const {
  if (rulerEnds_.size() < 2) return {};
  return formatLength(scene_.panes[rulerPane_], (rulerEnds_[1] - rulerEnds_[0]).norm());
}

QImage SceneView::picture() {
  constexpr qreal longestSide = 2400;
  // In a low pane, a whole model would fill little of the picture.
  const QScopeGuard restore([this, usual = size()] { resize(usual); });
  if (viewpoint_.orbit.zoom <= 1) resize(width(), std::max(height(), width() * 3 / 4));
  const qreal scale = std::max(longestSide / std::max(width(), height()), devicePixelRatioF());
  QImage image = canvas_ != nullptr ? canvas_->picture(scale) : QImage();
  if (image.isNull()) return grab().toImage();
  image.setDevicePixelRatio(scale);
  QPainter painter(&image);
  annotate(painter);
  return image;
}

bool SceneView::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Paint) paintOverlay();
  return false;
}

void SceneView::mousePressEvent(QMouseEvent* event) {
  if (event->button() > Qt::MiddleButton) return event->ignore();
  pointer_ = event->position();
  dragged_ = false;
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF by = event->position() - pointer_;
  // A hand that slips while it clicks still measures.
  if (measuring_ && !dragged_ && by.manhattanLength() < QApplication::startDragDistance()) return;
  dragged_ = true;
  pointer_ = event->position();
  drag(by, event->buttons() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier));
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
  if (measuring_ && !dragged_ && event->button() == Qt::LeftButton) measureAt(event->position());
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
  mousePressEvent(event);
  if (!measuring_ && event->button() == Qt::LeftButton) goHome();
}

void SceneView::wheelEvent(QWheelEvent* event) {
  const float notches = static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
  const QPointF at = event->position();
  viewpoint_.orbit.zoomAbout(projection(paneAt(at)).offsetOf(at), std::pow(zoomStep, notches));
  showMotion();
}

bool SceneView::aim(const QKeyEvent& event) {
  const int key = event.key();
  const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (key != Qt::Key_Space && (step.isNull() || !event.modifiers().testFlag(Qt::ControlModifier)))
    return false;
  const QPointF to = sight_.value_or(projection(0).area().center()) + 3 * step;
  if (QRectF(rect()).contains(to)) sight_ = to;
  if (key == Qt::Key_Space) measureAt(to);
  overlay_->update();
  return true;
}

void SceneView::keyPressEvent(QKeyEvent* event) {
  if (measuring_ && aim(*event)) return;
  const bool panning = event->modifiers().testFlag(Qt::ShiftModifier);
  switch (event->key()) {
    case Qt::Key_Left: return drag({-keyStep, 0}, panning);
    case Qt::Key_Right: return drag({keyStep, 0}, panning);
    case Qt::Key_Up: return drag({0, -keyStep}, panning);
    case Qt::Key_Down: return drag({0, keyStep}, panning);
    case Qt::Key_Plus:
    case Qt::Key_Equal: viewpoint_.orbit.zoomAbout({0, 0}, zoomStep); return showMotion();
    case Qt::Key_Minus: viewpoint_.orbit.zoomAbout({0, 0}, 1 / zoomStep); return showMotion();
    case Qt::Key_Home: return goHome();
    default: QWidget::keyPressEvent(event);
  }
}

std::size_t SceneView::paneAt(const QPointF& pixel) const {
  return static_cast<std::size_t>(std::clamp(pixel.x(), 0.0, width() - 1.0) / projection(0).area().width());
}

Projection SceneView::projection(std::size_t pane) const {
  return {scene_, viewpoint_.orbit, size(), pane};
}

void SceneView::drag(const QPointF& by, bool panning) {
  const Eigen::Vector2f step(by.x(), by.y());
  if (panning) {
    viewpoint_.orbit.pan(Eigen::Vector2f(step.x(), -step.y()) / projection(0).pixelsPerUnit());
  } else {
    viewpoint_.orbit.rotate(step.x() * radiansPerPixel, step.y() * radiansPerPixel);
  }
  showMotion();
}

void SceneView::showMotion() {
  viewpoint_.moving = true;
  rest_.start();
  refresh();
}

void SceneView::refresh() {
  if (canvas_ != nullptr) canvas_->setViewpoint(viewpoint_);
  overlay_->update();
}

void SceneView::traceSection() {
  refresh();
  if (!viewpoint_.cut) return sectionJob_.cancel();
  sectionJob_.start(
      [panes = scene_.panes, cut = *viewpoint_.cut](const JobContext&) {
        std::vector<std::vector<Segment>> outlines;
        outlines.reserve(panes.size());
        for (const Pane& pane : panes) outlines.push_back(crossSection(pane, cut));
        return outlines;
      },
      [this](std::vector<std::vector<Segment>> outlines) {
        outlines_ = std::move(outlines);
        overlay_->update();
      });
}

void SceneView::measureAt(const QPointF& pixel) {
  const std::size_t index = paneAt(pixel);
  if (index >= scene_.panes.size()) return;
  const Pane& pane = scene_.panes[index];
  // Queued, so that a quick second click does not replace the first.
  rulerJob_.enqueue(
      [pane, pixel, seen = projection(index), cut = viewpoint_.cut](const JobContext&) {
        const auto onOutline = cut ? snapTo(crossSection(pane, *cut), seen, pixel) : std::nullopt;
        return onOutline ? onOutline : firstHit(pane, seen.sightThrough(pixel), cut);
      },
      [this, index, measured = pane.figures.front().drawable](const std::optional<Vector3>& hit) {
        const bool stillShown =
            index < scene_.panes.size() && scene_.panes[index].figures.front().drawable == measured;
        if (!hit || !measuring_ || !stillShown) return;
        if (std::exchange(rulerPane_, index) != index || rulerEnds_.size() == 2) rulerEnds_.clear();
        rulerEnds_.push_back(*hit);
        overlay_->update();
      });
}

void SceneView::paintOverlay() {
  QPainter painter(overlay_);
  if (canvas_ == nullptr) {
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("The 3-D view needs OpenGL 3.2, which this display does not offer."));
    return;
  }
  annotate(painter);
  painter.setClipping(false);
  painter.setBrush(Qt::NoBrush);
  if (sight_) ui::paintSight(painter, *sight_);
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
    painter.setPen(QPen(theme::colour(theme::Role::Accent), 3));
    painter.drawRect(rect());
  }
}

void SceneView::annotate(QPainter& painter) const {
  painter.setRenderHint(QPainter::Antialiasing);
  for (std::size_t index = 0; index < scene_.panes.size(); ++index) {
    const Projection seen = projection(index);
    painter.setClipRect(seen.area());
    if (index > 0)
      painter.fillRect(QRectF(seen.area().topLeft(), QSizeF(1, height())),
                       theme::colour(theme::Role::Border));
    if (index < outlines_.size()) paintSection(painter, outlines_[index], seen);
    if (index == rulerPane_ && !rulerEnds_.empty()) paintRuler(painter, rulerEnds_, measurement(), seen);
    paintCaptions(painter, scene_.panes[index], seen);
  }
}

}  // namespace likeness
