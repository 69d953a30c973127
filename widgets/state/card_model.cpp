#include "widgets/state/card_model.h"

#include "core/base/labels.h"
#include "widgets/state/thumbnails.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// Name, class and what else the card shows, in words.
QStringList describe(const Card& card, const Model& model) {
  QStringList parts{toQString(model.name), card.caption.isEmpty() ? toQString(model.label) : card.caption};
  if (card.rank > 0) parts << CardModel::tr("Rank %L1").arg(card.rank);
  if (card.similarity) parts << CardModel::tr("%1% similar").arg(qRound(100 * *card.similarity));
  if (card.mark != Mark::None)
    parts << (card.mark == Mark::Hit ? CardModel::tr("Hit") : CardModel::tr("Miss"));
  parts.removeAll(QString());
  return parts;
}

}  // namespace

CardModel::CardModel(Thumbnails& thumbnails, QObject* parent)
    : QAbstractListModel(parent), thumbnails_(thumbnails) {
  connect(&thumbnails, &Thumbnails::arrived, this, [this] { announce({Qt::DecorationRole}); });
}

void CardModel::setCards(std::shared_ptr<const Collection> collection, std::vector<Card> cards) {
  // Where each old card is among the new, for as long as they come in the same order.
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < cards.size() && kept.size() < cards_.size(); ++i) {
    if (collection->model(cards[i].row).id == collection_->model(cards_[kept.size()].row).id)
      kept.push_back(i);
  }

  // Each insertion moves the cards behind it.
  const std::size_t mostInsertions = std::min<std::size_t>(500, 1'000'000 / (cards.size() + 1));
  if (cards_.empty() || kept.size() < cards_.size() || cards.size() - kept.size() > mostInsertions) {
    beginResetModel();
    collection_ = std::move(collection);
    cards_ = std::move(cards);
    endResetModel();
    return;
  }

  collection_ = std::move(collection);
  for (std::size_t i = 0; i < kept.size(); ++i) cards_[i] = cards[kept[i]];
  kept.push_back(cards.size());
  std::size_t first = 0;
  for (const std::size_t end : kept) {
    if (first < end) {
      beginInsertRows({}, static_cast<int>(first), static_cast<int>(end) - 1);
      cards_.insert(cards_.begin() + first, cards.begin() + first, cards.begin() + end);
      endInsertRows();
    }
    first = end + 1;
  }
  announce({});
}

QModelIndex CardModel::indexOf(ModelId id) const {
  const std::optional<std::size_t> row = collection_ ? collection_->rowOfId(id) : std::nullopt;
  return row ? index(static_cast<int>(std::ranges::find(cards_, *row, &Card::row) - cards_.begin()))
             : QModelIndex();
}

int CardModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(cards_.size());
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Card& shown = card(index);
  switch (role) {
    case Qt::DisplayRole: return toQString(model(index).name);
    case Qt::DecorationRole: return thumbnails_.picture(collection_, shown.row);
    case Qt::ToolTipRole: return ui::plainToolTip(describe(shown, model(index)).join('\n'));
    case Qt::AccessibleTextRole: return describe(shown, model(index)).join(", ");
    case CardDelegate::CaptionRole:
      return shown.caption.isEmpty() ? toQString(leafOf(model(index).label)) : shown.caption;
    case CardDelegate::RankRole: return shown.rank > 0 ? shown.rank : QVariant();
    case CardDelegate::SimilarityRole: return shown.similarity ? *shown.similarity : QVariant();
    case CardDelegate::MarkRole: return static_cast<int>(shown.mark);
    default: return {};
  }
}

void CardModel::announce(const QList<int>& roles) {
  if (!cards_.empty()) Q_EMIT dataChanged(index(0), index(rowCount() - 1), roles);
}

}  // namespace likeness
