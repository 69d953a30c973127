#pragma once

#include "core/library/duplicate_review.h"
#include "widgets/jobs/job.h"
#include "widgets/state/card_model.h"
#include "widgets/state/workspace.h"

class QLabel;
class QToolButton;

namespace likeness {

class AppState;
struct ExportableList;
class GroupPanel;
class StateView;
class ThumbnailGrid;

/// The groups of models that have the same geometry. A place in it is the id of a model in a group.
class DuplicatesWorkspace : public Workspace {
  Q_OBJECT

public:
  explicit DuplicatesWorkspace(AppState& state);

  void arrive(const QVariant& detail) override;

protected:
  void showEvent(QShowEvent* event) override;

private:
  QWidget* makeList();
  void refresh();
  void present(const std::shared_ptr<const Collection>& collection, DuplicateReview review);
  void select(ModelId model);
  void showCurrent();
  void dismiss(ModelId model, const std::vector<ModelId>& others);
  void forgetDismissals();
  [[nodiscard]] ExportableList exportable() const;

  AppState& state_;
  DuplicateReview review_;
  ModelId selected_ = 0;
  /// The collection changed while the workspace was out of sight.
  bool stale_ = true;
  Job job_;
  CardModel cards_;
  QLabel* heading_;
  ThumbnailGrid* grid_;
  QToolButton* forget_;
  GroupPanel* panel_;
  StateView* view_ = nullptr;
};

}  // namespace likeness
