#pragma once

#include <QWidget>

#include "widgets/jobs/job.h"
#include "widgets/overlay/overlay.h"

class QComboBox;
class QToolButton;

namespace likeness {

class DeviationLegend;
class SceneTools;
class SceneView;
class StateView;

/// Two models aligned and overlaid, above a legend and the 3-D tools. It works in the background.
class OverlayView : public QWidget {
  Q_OBJECT

public:
  explicit OverlayView(QWidget* parent = nullptr);

  /// Asking for what is shown already costs nothing.
  void showExhibits(const Exhibit& query, const Exhibit& match);

  /// As if the user had pressed the mirror button.
  void setMirroring(Mirroring mirroring);

  /// Its choices of size and of surfaces, for the owner to place.
  [[nodiscard]] QWidget* choices() const { return choices_; }
  [[nodiscard]] SceneTools& tools() const { return *tools_; }

private:
  void reload();
  void showLayers();

  std::optional<std::pair<Exhibit, Exhibit>> pair_;
  std::optional<Exhibit> shownQuery_;
  Scene scene_;
  Job job_;
  SceneView* view_;
  SceneTools* tools_;
  DeviationLegend* legend_;
  QWidget* choices_;
  QComboBox* size_;
  QComboBox* layers_;
  QToolButton* mirror_;
  StateView* state_;
};

}  // namespace likeness
