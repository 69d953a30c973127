#pragma once

#include "core/curation/classifier.h"
#include "widgets/state/card_model.h"

namespace likeness {

/// Cards that show a suggested class and its confidence, with a tick where that is high.
class ProposalModel : public CardModel {
  Q_OBJECT

public:
  using CardModel::CardModel;

  void setProposals(const std::shared_ptr<const Collection>& collection, std::vector<Proposal> proposals);
  /// One for each card.
  [[nodiscard]] const std::vector<Proposal>& proposals() const { return proposals_; }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
  std::vector<Proposal> proposals_;
};

}  // namespace likeness
