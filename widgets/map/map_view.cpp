#include "widgets/map/map_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>
#include <cmath>
#include <numeric>

#include "widgets/state/thumbnails.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr double largestScale = 220;
constexpr Qt::KeyboardModifiers selecting = Qt::ShiftModifier | Qt::ControlModifier;

double length(const QPointF& offset) {
  return std::sqrt(QPointF::dotProduct(offset, offset));
}

/// Tells points inside from a picture of the outline, since a long lasso has hundreds of edges to try.
std::function<bool(const QPointF&)> insideOf(const QPolygonF& outline) {
  constexpr int side = 2048;
  const QRectF box = outline.boundingRect().adjusted(-0.01, -0.01, 0.01, 0.01);
  const QTransform toMask =
      QTransform::fromScale(side / box.width(), side / box.height()).translate(-box.left(), -box.top());
  QImage mask(side, side, QImage::Format_Alpha8);
  mask.fill(0);
  QPainter painter(&mask);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::black);
  painter.drawPolygon(toMask.map(outline), Qt::WindingFill);
  painter.end();
  return [mask, toMask](const QPointF& point) {
    const QPointF at = toMask.map(point);
    const QPoint pixel(qFloor(at.x()), qFloor(at.y()));
    return mask.valid(pixel) && mask.constScanLine(pixel.y())[pixel.x()] != 0;
  };
}

/// The row of least finite cost, which is given the model's place on the map.
std::optional<std::size_t> cheapest(const Atlas& atlas, const std::function<double(const QPointF&)>& costAt) {
  std::optional<std::size_t> best;
  double least = HUGE_VAL;
  for (std::size_t row = 0; row < atlas.points.size(); ++row) {
    if (const double cost = costAt(atlas.at(row)); cost < least) {
      least = cost;
      best = row;
    }
  }
  return best;
}

}  // namespace

MapView::MapView(Thumbnails& thumbnails, QWidget* parent) : QWidget(parent), thumbnails_(thumbnails) {
  setAccessibleName(tr("Map of the collection"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(320, 240);
  connect(&thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
}

void MapView::setAtlas(std::shared_ptr<const Atlas> atlas) {
  const std::shared_ptr<const Atlas> old = std::exchange(atlas_, std::move(atlas));
  const auto carried = [&](std::size_t row) {
    return atlas_->collection->rowOfId(old->collection->model(row).id);
  };
  Rows kept;
  for (const std::size_t row : selection_) {
    if (const auto now = carried(row)) kept.push_back(*now);
  }
  if (current_) current_ = carried(*current_);
  hovered_.reset();
  signpostScale_ = 0;

  if (!old || old->points != atlas_->points) fit();
  select(std::move(kept));
}

void MapView::select(Rows rows) {
  if (!std::ranges::is_sorted(rows)) std::ranges::sort(rows);
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  selection_ = std::move(rows);
  if (selection_.size() == 1) current_ = selection_.front();
  if (selection_.empty()) current_.reset();
  update();
  Q_EMIT selectionChanged();
}

void MapView::setLassoing(bool lassoing) {
  lassoing_ = lassoing;
  setCursor(lassoing ? Qt::CrossCursor : Qt::ArrowCursor);
}

MapCamera MapView::overview() const {
  // Room for the signposts at the rim.
  const QRectF room = QRectF(rect()).adjusted(44, 56, -44, -28);
  const double scale = std::min(
      {room.width() / atlas_->extent.width(), room.height() / atlas_->extent.height(), largestScale / 2});
  return {room.center() - scale * atlas_->extent.center(), scale};
}

void MapView::fit() {
  if (!atlas_) return;
  moveCamera(overview());
  fitted_ = true;
}

void MapView::moveCamera(const MapCamera& camera) {
  camera_ = camera;
  // The middle of the view stays over the map, which therefore cannot be lost.
  const QPointF middle = QRectF(rect()).center();
  const QPointF under = camera.toMap(middle);
  camera_.offset =
      middle - camera.scale * QPointF(std::clamp(under.x(), atlas_->extent.left(), atlas_->extent.right()),
                                      std::clamp(under.y(), atlas_->extent.top(), atlas_->extent.bottom()));
  fitted_ = false;
  hovered_.reset();
  update();
}

void MapView::zoomAbout(const QPointF& point, double factor) {
  if (!atlas_) return;
  const double scale = std::clamp(camera_.scale * factor, 0.7 * overview().scale, largestScale);
  moveCamera({point - scale * camera_.toMap(point), scale});
}

void MapView::reveal(std::size_t row) {
  const QPointF point = camera_.toView(atlas_->at(row));
  const double inset = camera_.markerSize();
  if (!QRectF(rect()).adjusted(inset, inset, -inset, -inset).contains(point))
    moveCamera({camera_.offset + QRectF(rect()).center() - point, camera_.scale});
  current_ = row;
  update();
}

std::optional<std::size_t> MapView::rowAt(const QPointF& point) const {
  const double reach = std::max(camera_.markerSize() / 2, 9.0);
  return cheapest(*atlas_, [&](const QPointF& at) {
    const double distance = length(camera_.toView(at) - point);
    return distance <= reach ? distance : HUGE_VAL;
  });
}

void MapView::drawMap(MapPainter& painter) {
  if (std::exchange(signpostScale_, camera_.scale) != camera_.scale) {
    signposts_ = placeSignposts(*atlas_, camera_.scale, camera_.markerSize(), camera_.signpostPictureSize(),
                                QFontMetricsF(ChartStyle::forScreen(*this).small));
  }
  painter.drawSignposts(signposts_);
  painter.drawModels(selection_);
}

QImage MapView::picture() {
  constexpr int fineness = 3;
  QImage image(fineness * (size() + QSize(MapPainter::legendWidth(*this, *atlas_), 0)), QImage::Format_RGB32);
  image.setDevicePixelRatio(fineness);
  MapPainter painter(image, *this, *atlas_, camera_, thumbnails_);
  drawMap(painter);
  painter.drawLegend();
  return image;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
  if (!atlas_) return;
  MapPainter painter(*this, *this, *atlas_, camera_, thumbnails_);
  drawMap(painter);
  if (current_) painter.drawRing(*current_, Qt::SolidLine);
  if (hovered_) {
    painter.drawRing(*hovered_, Qt::DotLine);
    painter.drawCard(*hovered_);
  }
  if (!lasso_.isEmpty())
    painter.drawLasso(
        QTransform(camera_.scale, 0, 0, camera_.scale, camera_.offset.x(), camera_.offset.y()).map(lasso_));
}

void MapView::resizeEvent(QResizeEvent* event) {
  if (fitted_) return fit();
  const QSizeF growth = event->size() - event->oldSize();
  if (event->oldSize().isValid()) camera_.offset += QPointF(growth.width(), growth.height()) / 2;
}

void MapView::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::RightButton) {
    const auto row = rowAt(event->position());
    if (row && !std::ranges::binary_search(selection_, *row)) select({*row});
  } else if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
    const bool lasso =
        event->button() == Qt::LeftButton && (lassoing_ || event->modifiers().testAnyFlags(selecting));
    drag_ = {event->position(), event->position(), lasso};
  } else {
    event->ignore();
  }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF point = event->position();
  if (!drag_) {
    if (const auto row = rowAt(point); std::exchange(hovered_, row) != row) update();
    return;
  }
  drag_->moved = drag_->moved || length(point - drag_->start) >= QApplication::startDragDistance() / 2.0;
  if (!drag_->moved) return;
  if (drag_->lasso) {
    if (lasso_.isEmpty()) lasso_ << camera_.toMap(drag_->start);
    lasso_ << camera_.toMap(point);
    hovered_.reset();
    update();
  } else {
    setCursor(Qt::ClosedHandCursor);
    moveCamera({camera_.offset + point - drag_->last, camera_.scale});
  }
  drag_->last = point;
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
  if (drag_) mouseMoveEvent(event);
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (!drag) return;
  setLassoing(lassoing_);
  if (!drag->moved && event->button() == Qt::LeftButton) click(*event);
  if (drag->moved && drag->lasso) closeLasso(event->modifiers());
}

void MapView::click(const QMouseEvent& event) {
  Rows rows = event.modifiers().testAnyFlags(selecting) ? selection_ : Rows();
  if (const auto row = rowAt(event.position()); row && std::erase(rows, *row) == 0) rows.push_back(*row);
  select(std::move(rows));
}

void MapView::closeLasso(Qt::KeyboardModifiers modifiers) {
  const auto encloses = insideOf(std::exchange(lasso_, {}));
  Rows rows = modifiers.testFlag(Qt::ControlModifier) ? selection_ : Rows();
  for (std::size_t row = 0; row < atlas_->points.size(); ++row) {
    if (encloses(atlas_->at(row))) rows.push_back(row);
  }
  current_.reset();
  select(std::move(rows));
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || event->modifiers().testAnyFlags(selecting))
    return mousePressEvent(event);
  const auto row = rowAt(event->position());
  if (!row) return zoomAbout(event->position(), 2);
  select({*row});
  Q_EMIT activated();
}

void MapView::wheelEvent(QWheelEvent* event) {
  zoomAbout(event->position(), std::pow(1.3, event->angleDelta().y() / 120.0));
}

void MapView::step(const QPointF& direction, Qt::KeyboardModifiers modifiers) {
  if (modifiers.testFlag(Qt::ControlModifier))
    return moveCamera({camera_.offset - 80 * direction, camera_.scale});
  const QPointF from = current_ ? atlas_->at(*current_) : camera_.toMap(QRectF(rect()).center());
  const auto next = cheapest(*atlas_, [&](const QPointF& at) {
    const double distance = length(at - from);
    const double ahead = QPointF::dotProduct(at - from, direction);
    if (!current_) return distance;
    return ahead > distance / 2 ? distance * distance / ahead : HUGE_VAL;
  });
  if (!next) return;
  Rows rows = modifiers.testFlag(Qt::ShiftModifier) ? selection_ : Rows();
  rows.push_back(*next);
  select(std::move(rows));
  reveal(*next);
  hovered_ = next;
  setAccessibleDescription(toQString(atlas_->collection->model(*next).name) + ", " +
                           atlas_->categories[atlas_->categoryOf[*next]].name);
}

void MapView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::SelectAll)) {
    Rows all(atlas_->points.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return select(std::move(all));
  }
  switch (event->key()) {
    case Qt::Key_Left: return step({-1, 0}, event->modifiers());
    case Qt::Key_Right: return step({1, 0}, event->modifiers());
    case Qt::Key_Up: return step({0, -1}, event->modifiers());
    case Qt::Key_Down: return step({0, 1}, event->modifiers());
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT activated(); return;
    case Qt::Key_Escape:
      drag_.reset();
      lasso_.clear();
      hovered_.reset();
      return select({});
    default: QWidget::keyPressEvent(event);
  }
}

bool MapView::event(QEvent* event) {
  if (event->isInputEvent() && !atlas_) return false;
  if (event->type() == QEvent::Leave) {
    hovered_.reset();
    update();
  } else if (event->type() == QEvent::NativeGesture) {
    const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
    if (gesture.gestureType() == Qt::ZoomNativeGesture) zoomAbout(gesture.position(), 1 + gesture.value());
  }
  return QWidget::event(event);
}

}  // namespace likeness
