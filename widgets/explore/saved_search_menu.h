#pragma once

#include <QMenu>

#include "widgets/jobs/job.h"
#include "widgets/state/explore_place.h"

namespace likeness {

class AppState;

/// Saves what Explore shows under a name, and runs or removes what was saved.
class SavedSearchMenu : public QMenu {
  Q_OBJECT

public:
  /// `place` is read whenever the menu is used.
  SavedSearchMenu(AppState& state, const ExplorePlace& place, QWidget* parent);

private:
  void reload();
  void fill();
  void askForName();

  AppState& state_;
  const ExplorePlace& place_;
  std::map<std::string, SavedSearch> searches_;
  Job job_;
};

}  // namespace likeness
