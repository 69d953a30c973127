#include "widgets/charts/chart.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "widgets/ui/controls.h"

namespace likeness {

Chart::Chart(QWidget* parent) : QAbstractScrollArea(parent) {
  setAccessibleName(tr("Chart"));
  setFrameShape(QFrame::NoFrame);
  setMinimumSize(180, 140);
  viewport()->setMouseTracking(true);
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
  horizontalScrollBar()->setSingleStep(24);
  verticalScrollBar()->setSingleStep(24);
}

void Chart::setPlaceholder(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

Canvas Chart::screenCanvas() const {
  return {QRectF(viewport()->rect()).adjusted(10, 6, -10, -8), ChartStyle::forScreen(*this), true};
}

QPointF Chart::scrolled(const Canvas& canvas) const {
  return canvas.onScreen ? QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) : QPointF();
}

void Chart::refresh() {
  if (!title().isEmpty()) setAccessibleName(title());
  updateScrollBars();
  viewport()->update();
  Q_EMIT changed();
}

void Chart::updateScrollBars() {
  const QSizeF hidden = isEmpty() ? QSizeF(0, 0) : overflow();
  horizontalScrollBar()->setRange(0, std::max(0, qRound(hidden.width())));
  verticalScrollBar()->setRange(0, std::max(0, qRound(hidden.height())));
  horizontalScrollBar()->setPageStep(viewport()->width() * 2 / 3);
  verticalScrollBar()->setPageStep(viewport()->height() * 2 / 3);
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
  const Canvas canvas = screenCanvas();
  QPainter painter(viewport());
  painter.fillRect(viewport()->rect(), canvas.style.paper);
  if (isEmpty()) {
    painter.setPen(canvas.style.muted);
    painter.drawText(canvas.area.adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    return;
  }
  draw(painter, canvas);
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
  updateScrollBars();
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
  // The other buttons belong to the window, which takes them for Back and Forward.
  event->setAccepted(event->button() == Qt::LeftButton);
}

bool Chart::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::MouseMove) {
    const auto* move = static_cast<QMouseEvent*>(event);
    pointer_ = move->position();
    const QString text = isEmpty() || move->buttons() != Qt::NoButton ? QString() : describe(*pointer_);
    QToolTip::showText(move->globalPosition().toPoint() + QPoint(8, 4),
                       text.isEmpty() ? text : ui::plainToolTip(text), viewport());
    viewport()->update();
  } else if (event->type() == QEvent::Leave) {
    pointer_.reset();
    viewport()->update();
  }
  return QAbstractScrollArea::viewportEvent(event);
}

}  // namespace likeness
