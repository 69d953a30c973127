#include "widgets/draw/sketch_pad.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/drawings/outline.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

void paintStrokes(QPainter& painter, const QRectF& sheet, const QList<QPolygonF>& strokes,
                  const QColor& ink) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(ink, sheet.width() / 160, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const QTransform toSheet(sheet.width(), 0, 0, sheet.height(), sheet.x(), sheet.y());
  for (const QPolygonF& stroke : strokes) painter.drawPolyline(toSheet.map(stroke));
}

QPolygonF reflected(const QPolygonF& stroke) {
  return QTransform(-1, 0, 0, 1, 1, 0).map(stroke);
}

constexpr QPointF penAtRest(0.5, 0.15);

QPointF onSheet(const QPointF& point) {
  return {std::clamp(point.x(), 0.02, 0.98), std::clamp(point.y(), 0.02, 0.98)};
}

QRectF fitted(const QSizeF& size, const QRectF& sheet) {
  QRectF box({}, size.scaled(sheet.size(), Qt::KeepAspectRatio));
  box.moveCenter(sheet.center());
  return box;
}

}  // namespace

SketchPad::SketchPad(QWidget* parent) : QWidget(parent) {
  setCursor(Qt::CrossCursor);
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName(tr("Sketch pad"));
  setAccessibleDescription(tr("The arrow keys move the pen, and Space lowers or lifts it."));
}

void SketchPad::setMirrored(bool mirrored) {
  mirrored_ = mirrored;
  update();
}

void SketchPad::showStrokes(const QList<QPolygonF>& strokes) {
  strokes_ = strokes;
  picture_ = outline_ = {};
  update();
}

void SketchPad::showPicture(const QImage& picture) {
  picture_ = picture;
  update();
}

void SketchPad::showOutline(const Mask& outline) {
  const Mask inside = shrunk(outline, 2);
  QColor wash = theme::colour(theme::Role::Accent);
  const QRgb edge = wash.rgba();
  wash.setAlpha(45);
  outline_ = QImage(outline.cols(), outline.rows(), QImage::Format_ARGB32);
  outline_.fill(Qt::transparent);
  for (int y = 0; y < outline.rows(); ++y) {
    for (int x = 0; x < outline.cols(); ++x) {
      if (outline(y, x) != 0) outline_.setPixel(x, y, inside(y, x) != 0 ? wash.rgba() : edge);
    }
  }
  update();
}

QImage SketchPad::imageOf(const QList<QPolygonF>& strokes) {
  QImage image(Picture::workingSize, Picture::workingSize, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  paintStrokes(painter, image.rect(), strokes, Qt::black);
  return image;
}

QList<QPolygonF> SketchPad::withoutLast(QList<QPolygonF> strokes) {
  const QPolygonF last = strokes.takeLast();
  if (!strokes.isEmpty() && reflected(strokes.last()) == last) strokes.removeLast();
  return strokes;
}

QRectF SketchPad::sheet() const {
  const qreal side = std::min(width(), height()) - 1;
  return {(width() - side) / 2, 0.5, side, side};
}

QList<QPolygonF> SketchPad::unfinished() const {
  if (!mirrored_) return {stroke_};
  return {stroke_, reflected(stroke_)};
}

void SketchPad::paintEvent(QPaintEvent* /*event*/) {
  using theme::Role;
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  const QRectF box = sheet();
  painter.setPen(theme::colour(Role::Border));
  // A picture may be black lines on nothing, which a dark sheet would hide.
  painter.setBrush(picture_.isNull() ? theme::colour(Role::Surface) : QColor(Qt::white));
  painter.drawRoundedRect(box, theme::radius, theme::radius);

  if (!picture_.isNull()) {
    painter.drawImage(fitted(picture_.size(), box), picture_);
  } else if (mirrored_) {
    painter.setPen(QPen(theme::colour(Role::MutedText), 1, Qt::DotLine));
    painter.drawLine(
        QLineF(box.center().x(), box.top() + theme::gap, box.center().x(), box.bottom() - theme::gap));
  }
  if (!outline_.isNull()) painter.drawImage(fitted(outline_.size(), box), outline_);
  paintStrokes(painter, box, strokes_ + unfinished(), theme::colour(Role::Text));
  if (hasFocus() && (pen_ || window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
    ui::paintSight(painter, box.topLeft() + box.width() * pen_.value_or(penAtRest));
  }
}

void SketchPad::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !sheet().contains(event->position())) return;
  stroke_ = {(event->position() - sheet().topLeft()) / sheet().width()};
}

void SketchPad::mouseMoveEvent(QMouseEvent* event) {
  drawTo((event->position() - sheet().topLeft()) / sheet().width());
}

void SketchPad::mouseReleaseEvent(QMouseEvent* /*event*/) {
  finishStroke();
}

void SketchPad::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (key != Qt::Key_Space && step.isNull()) return event->ignore();
  pen_ = onSheet(pen_.value_or(penAtRest) + step / 40);
  if (key != Qt::Key_Space) {
    drawTo(*pen_);
  } else if (stroke_.isEmpty()) {
    stroke_ = {*pen_};
  } else {
    finishStroke();
  }
  update();
}

void SketchPad::drawTo(const QPointF& point) {
  if (stroke_.isEmpty()) return;
  if (!picture_.isNull()) showStrokes({});
  stroke_ << onSheet(point);
  update();
}

void SketchPad::finishStroke() {
  const QList<QPolygonF> finished = unfinished();
  if (std::exchange(stroke_, {}).size() > 1) Q_EMIT drawn(finished);
}

}  // namespace likeness
