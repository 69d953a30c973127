#include "widgets/catalogue/picture_row.h"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"

namespace likeness {
namespace {

using theme::Role;

class CaptionedCards final : public CardModel {
public:
  using CardModel::CardModel;

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid() || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
      return CardModel::data(index, role);
    const QString text = index.data().toString() + '\n' + index.data(CardDelegate::CaptionRole).toString();
    return role == Qt::ToolTipRole ? ui::plainToolTip(text) : text;
  }
};

class PictureDelegate final : public QAbstractItemDelegate {
public:
  PictureDelegate(int side, QObject* parent) : QAbstractItemDelegate(parent), side_(side) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& /*index*/) const override {
    return {side_ + theme::tight, side_};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QRect tile(option.rect.topLeft(), QSize(side_, side_));
    const bool pointedAt = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme::colour(pointedAt ? Role::AccentSoft : Role::Tile));
    painter->drawRoundedRect(tile, theme::radius, theme::radius);

    // The painter alone would shrink a picture this far by skipping pixels.
    if (const auto picture = index.data(Qt::DecorationRole).value<QPixmap>(); !picture.isNull()) {
      const QRect inner = tile.adjusted(2, 2, -2, -2);
      painter->drawPixmap(inner, picture.scaled(inner.size() * painter->device()->devicePixelRatioF(),
                                                Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }
    if (const auto mark = static_cast<Mark>(index.data(CardDelegate::MarkRole).toInt()); mark != Mark::None) {
      const QRect badge(tile.right() - 13, tile.bottom() - 13, 14, 14);
      painter->setBrush(theme::colour(mark == Mark::Hit ? Role::Good : Role::Bad));
      painter->drawEllipse(badge);
      theme::icon(mark == Mark::Hit ? "plus" : "minus", Role::Surface).paint(painter, badge);
    }
    painter->restore();
  }

private:
  int side_;
};

}  // namespace

PictureRow::PictureRow(Thumbnails& thumbnails, int side, QWidget* parent)
    : QListView(parent), cards_(new CaptionedCards(thumbnails, this)) {
  setModel(cards_);
  setItemDelegate(new PictureDelegate(side, this));
  setProperty("kind", "cards");
  setFlow(LeftToRight);
  // A picture that would be cut off goes to a further line, which the wheel and the keys reach.
  setWrapping(true);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setSelectionMode(NoSelection);
  setFocusPolicy(Qt::TabFocus);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFixedHeight(side);
  viewport()->setAttribute(Qt::WA_Hover);
  connect(this, &QListView::clicked, this,
          [this](const QModelIndex& index) { Q_EMIT chosen(cards_->model(index).id); });
}

void PictureRow::setCards(std::shared_ptr<const Collection> collection, std::vector<Card> cards) {
  cards_->setCards(std::move(collection), std::move(cards));
}

void PictureRow::keyPressEvent(QKeyEvent* event) {
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (!enter || !currentIndex().isValid()) return QListView::keyPressEvent(event);
  Q_EMIT chosen(cards_->model(currentIndex()).id);
}

}  // namespace likeness
