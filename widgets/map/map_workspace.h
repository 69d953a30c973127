#pragma once

#include "widgets/jobs/job.h"
#include "widgets/map/atlas.h"
#include "widgets/state/workspace.h"

class QLabel;

namespace likeness {

class AppState;
struct ExportableList;
class LegendPanel;
class MapView;
class SelectionPanel;
class StateView;

/// The whole collection in two dimensions, between its legend and what is selected on it.
class MapWorkspace : public Workspace {
  Q_OBJECT

public:
  static constexpr const char* id = "map";

  explicit MapWorkspace(AppState& state, QWidget* parent = nullptr);

  /// The map is one place, which stays as the user left it.
  void arrive(const QVariant& /*detail*/) override {}

protected:
  void showEvent(QShowEvent* event) override;

private:
  QWidget* makeMiddle();
  QLayout* makeTools();
  void followCollection();
  void request();
  void showAtlas(std::shared_ptr<const Atlas> atlas);
  void savePicture(const QString& path);
  [[nodiscard]] ExportableList exportable() const;

  AppState& state_;
  /// Empty until the collection is known well enough to choose for the user.
  std::optional<ColourChoice> choice_;
  std::shared_ptr<const Atlas> atlas_;
  bool stale_ = true;

  LegendPanel* legend_;
  MapView* view_;
  SelectionPanel* selection_;
  QLabel* summary_;
  StateView* stateView_ = nullptr;
  Job job_;
};

}  // namespace likeness
