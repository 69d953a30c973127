#include "widgets/ui/thumbnail_grid.h"

#include <QAction>
#include <QScrollBar>
#include <QSettings>
#include <QWheelEvent>

#include "widgets/ui/card_delegate.h"

namespace likeness {
namespace {

constexpr int narrowest = 92;
constexpr int widest = 280;

}  // namespace

ThumbnailGrid::ThumbnailGrid(Arrangement arrangement, QWidget* parent)
    : QListView(parent), delegate_(new CardDelegate(this)) {
  const bool grid = arrangement == Arrangement::Grid;
  setItemDelegate(delegate_);
  setProperty("kind", "cards");
  setFlow(LeftToRight);
  setWrapping(grid);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setEditTriggers(NoEditTriggers);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollMode(ScrollPerPixel);
  // A bar that came and went would change the cards' size, and with it the need for the bar.
  setVerticalScrollBarPolicy(grid ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
  setHorizontalScrollBarPolicy(grid ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
  viewport()->setAttribute(Qt::WA_Hover);
  fitCards();
}

void ThumbnailGrid::setCardWidth(int width) {
  cardWidth_ = width;
  fitCards();
}

void ThumbnailGrid::makeZoomable(const QString& key) {
  zoomKey_ = key;
  setCardWidth(std::clamp(QSettings().value(key, cardWidth_).toInt(), narrowest, widest));
  addAction(tr("Larger Pictures"), this, [this] {
    zoom(1);
  })->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
  addAction(tr("Smaller Pictures"), QKeySequence::ZoomOut, this, [this] { zoom(-1); });
}

void ThumbnailGrid::zoom(int steps) {
  setCardWidth(std::clamp(cardWidth_ + steps * cardWidth_ / 5, narrowest, widest));
  QSettings().setValue(zoomKey_, cardWidth_);
  scrollTo(currentIndex());
}

void ThumbnailGrid::wheelEvent(QWheelEvent* event) {
  if (zoomKey_.isEmpty() || event->modifiers() != Qt::ControlModifier) return QListView::wheelEvent(event);
  zoom(std::clamp(event->angleDelta().y(), -1, 1));
}

void ThumbnailGrid::resizeEvent(QResizeEvent* event) {
  fitCards();
  QListView::resizeEvent(event);
}

void ThumbnailGrid::updateGeometries() {
  QListView::updateGeometries();
  constexpr int wheelStep = 32;
  verticalScrollBar()->setSingleStep(wheelStep);
  horizontalScrollBar()->setSingleStep(wheelStep);
  // With nothing to scroll, the bar only holds its place.
  verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
}

void ThumbnailGrid::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
  first == last ? QListView::dataChanged(first, last, roles) : viewport()->update();
}

QRegion ThumbnailGrid::visualRegionForSelection(const QItemSelection& /*selection*/) const {
  return viewport()->rect();
}

void ThumbnailGrid::fitCards() {
  // QListView wraps a row that fills the viewport exactly.
  const int room = std::max(viewport()->width() - 1, cardWidth_);
  // A grid's cards grow to fill it. A strip's shrink, so that it keeps its height and cuts none in half.
  const int columns = isWrapping() ? room / cardWidth_ : (room + cardWidth_ - 1) / cardWidth_;
  delegate_->setCardWidth(isWrapping() || columns > 3 ? room / columns : cardWidth_);
  if (gridSize() != delegate_->cardSize()) setGridSize(delegate_->cardSize());
  const int fullHeight = gridSize().height() + cardWidth_ - gridSize().width();
  if (!isWrapping()) setFixedHeight(fullHeight + horizontalScrollBar()->sizeHint().height());
}

}  // namespace likeness
