#pragma once

#include "widgets/explore/listing.h"
#include "widgets/jobs/job.h"
#include "widgets/state/workspace.h"

class QMenu;

namespace likeness {

class AppState;
class DetailsPanel;
class FilterPanel;
class NameOrder;
class ResultsPanel;

/// Browsing and searching. The panels change an ExplorePlace, a job answers it with a Listing, and the panels
/// show that.
class ExploreWorkspace : public Workspace {
  Q_OBJECT

public:
  explicit ExploreWorkspace(AppState& state, QWidget* parent = nullptr);

  void arrive(const QVariant& detail) override;

private:
  void connectPanels();
  void connectCuration();
  void addShortcuts();
  void fillModelMenu();

  /// The selected models, or else the current one.
  [[nodiscard]] std::vector<ModelId> chosenModels() const;
  void editChosen();

  void findSimilar(std::vector<ModelId> examples, ModelId match);
  /// Adds the chosen results to the examples, or to the counter-examples.
  void judgeChosen(Mark verdict);
  void withdraw(ModelId example);
  void refine(const ExplorePlace& next);
  void showNeighbour(ModelId neighbour);
  void leaveSearch();
  /// Searches again after a change to `place_` that is no step in the history.
  void amend();
  void request();
  void countChoices();
  void followCollection();
  void showCurrent();

  AppState& state_;
  ExplorePlace place_;
  Listing listing_;
  std::shared_ptr<NameOrder> models_;
  /// The filter's last choices, for as long as the snapshot is the same.
  std::shared_ptr<const FilterChoices> choices_;
  Job job_;
  /// Apart, so that the pictures never wait for the filter's counts.
  Job countingJob_;

  QMenu* modelMenu_;
  FilterPanel* filters_;
  ResultsPanel* results_;
  DetailsPanel* details_;
};

}  // namespace likeness
