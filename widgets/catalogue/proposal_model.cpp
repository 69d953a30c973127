#include "widgets/catalogue/proposal_model.h"

#include "core/base/labels.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {

void ProposalModel::setProposals(const std::shared_ptr<const Collection>& collection,
                                 std::vector<Proposal> proposals) {
  std::vector<Card> cards;
  for (const auto& [row, suggestion] : proposals) {
    const QString present = toQString(leafOf(collection->model(row).label));
    const QString suggested = toQString(leafOf(suggestion.label));
    cards.push_back({.row = row,
                     .similarity = suggestion.confidence,
                     .mark = suggestion.confident ? Mark::Hit : Mark::None,
                     .caption = present.isEmpty() ? suggested : tr("%1 → %2").arg(present, suggested)});
  }
  setCards(collection, {});
  proposals_ = std::move(proposals);
  setCards(collection, std::move(cards));
}

QVariant ProposalModel::data(const QModelIndex& index, int role) const {
  if (index.isValid() && role == CardDelegate::CaptionRole) {
    // A card has room for one class.
    return tr("→ %1").arg(toQString(leafOf(proposals_[index.row()].suggestion.label)));
  }
  if (!index.isValid() || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
    return CardModel::data(index, role);
  const Card& shown = card(index);
  const QString text =
      tr("%1\n%2, with a confidence of %3%")
          .arg(toQString(model(index).name), shown.caption, QString::number(qRound(100 * *shown.similarity)));
  return role == Qt::ToolTipRole ? ui::plainToolTip(text) : text;
}

}  // namespace likeness
