#pragma once

#include <QPixmap>

#include "widgets/jobs/job.h"
#include "widgets/state/card_model.h"

namespace likeness {

/// Cards that show each model from the view that matched a drawing, in place of its thumbnail.
class MatchedViews : public CardModel {
  Q_OBJECT

public:
  using CardModel::CardModel;

  /// There is a camera for each card. The pictures arrive from the background.
  void show(const std::shared_ptr<const Collection>& shown, const std::vector<Card>& matches,
            const std::vector<Eigen::Matrix3f>& cameras);

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
  QHash<std::size_t, QPixmap> pictures_;
  Job job_;
};

}  // namespace likeness
