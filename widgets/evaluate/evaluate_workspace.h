#pragma once

#include "widgets/evaluate/experiment.h"
#include "widgets/state/workspace.h"

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace likeness {

/// Scores descriptors, measures and their combinations on a labelled collection, and shows where they fail.
class EvaluateWorkspace final : public Workspace {
  Q_OBJECT

public:
  explicit EvaluateWorkspace(AppState& state);
  ~EvaluateWorkspace() override;

  void arrive(const QVariant& detail) override;

private:
  QLayout* newBar();
  QWidget* newPage(EvaluatePlace::Page page);
  void showPage();

  Experiment experiment_;
  QTabBar* tabs_;
  QToolButton* setupButton_;
  QStackedWidget* stack_;
  /// Each is made when it is first shown.
  std::map<EvaluatePlace::Page, QWidget*> pages_;
};

}  // namespace likeness
