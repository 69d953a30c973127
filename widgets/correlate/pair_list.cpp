#include "widgets/correlate/pair_list.h"

#include <QPainter>

#include "widgets/charts/chart_style.h"
#include "widgets/state/card_model.h"
#include "widgets/ui/theme.h"

namespace likeness {

class PairList::Delegate final : public CardDelegate {
public:
  explicit Delegate(PairList* list) : CardDelegate(list), list_(*list) { setCardWidth(96); }

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& /*index*/) const override {
    return {2 * cardSize().width() + theme::gap,
            cardSize().height() + option.fontMetrics.height() + theme::gap + theme::tight};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QRect frame = option.rect.adjusted(2, 2, -3, -3);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme::colour(theme::Role::Border));
    painter->drawRoundedRect(QRectF(frame).translated(0.5, 0.5), theme::radius + 4, theme::radius + 4);

    QStyleOptionViewItem card = option;
    card.rect = {frame.topLeft() + QPoint(2, 2), cardSize()};
    CardDelegate::paint(painter, card, index);
    card.rect.translate(cardSize().width(), 0);
    CardDelegate::paint(painter, card, list_.models_->index(index.row()));

    const RankedPair& pair = list_.pairs_[index.row()];
    QRectF line(frame.left() + 6, card.rect.bottom() + 1, cardSize().width() - 12,
                option.fontMetrics.height());
    painter->drawLine(QLineF(frame.left() + 10, line.top() - 3.5, frame.right() - 10, line.top() - 3.5));
    painter->setPen(theme::colour(theme::Role::Text));
    for (const bool first : {true, false}) {
      const bool better = first ? pair.first < pair.second : pair.second < pair.first;
      painter->setFont(theme::font(better ? theme::Type::Strong : theme::Type::Body));
      drawLabel(*painter, line, first ? Qt::AlignRight : Qt::AlignLeft,
                PairList::tr("%1 #%2").arg(list_.methodNames_[first ? 0 : 1],
                                           QString::number(first ? pair.first : pair.second)));
      line.translate(cardSize().width() + 4, 0);
    }
    painter->restore();
  }

private:
  const PairList& list_;
};

PairList::PairList(Thumbnails& thumbnails, QWidget* parent)
    : QListView(parent), queries_(new CardModel(thumbnails, this)), models_(new CardModel(thumbnails, this)) {
  setAccessibleName(tr("Pairs of a query and a relevant model"));
  setProperty("kind", "cards");
  setItemDelegate(new Delegate(this));
  setModel(queries_);
  setFlow(LeftToRight);
  setWrapping(true);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setVerticalScrollMode(ScrollPerPixel);
}

void PairList::setPairs(const std::shared_ptr<const Collection>& collection, std::vector<RankedPair> pairs,
                        const std::array<QString, 2>& methodNames) {
  pairs_ = std::move(pairs);
  methodNames_ = methodNames;
  std::vector<Card> queries;
  std::vector<Card> models;
  for (const RankedPair& pair : pairs_) {
    queries.push_back({.row = pair.query, .caption = tr("Query")});
    models.push_back({.row = pair.model});
  }
  // A model may come up many times, so the old cards are no guide to the new.
  for (CardModel* cards : {queries_, models_}) cards->setCards(collection, {});
  models_->setCards(collection, std::move(models));
  queries_->setCards(collection, std::move(queries));
  scrollToTop();
}

}  // namespace likeness
