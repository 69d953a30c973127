#pragma once

#include <QWidget>

#include "widgets/jobs/job.h"
#include "widgets/state/explore_place.h"

namespace likeness {

class AppState;
class CardModel;

/// A glimpse of what Find similar would show for a model.
class NearestStrip : public QWidget {
  Q_OBJECT

public:
  explicit NearestStrip(AppState& state, QWidget* parent = nullptr);

  void showNearest(ModelId model, const Method& method);
  void clear();

Q_SIGNALS:
  void chosen(likeness::ModelId query, likeness::ModelId match);

private:
  AppState& state_;
  ModelId shownFor_ = 0;
  CardModel* cards_;
  Job job_;
};

}  // namespace likeness
