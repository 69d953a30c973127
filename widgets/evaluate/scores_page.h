#pragma once

#include <QWidget>

namespace likeness {

class Experiment;
class StateView;

/// The set-up beside the heatmap, the curves and the scores.
class ScoresPage final : public QWidget {
  Q_OBJECT

public:
  explicit ScoresPage(Experiment& experiment);

  void setSetupVisible(bool visible);

private:
  void showState();

  Experiment& experiment_;
  QWidget* setup_;
  StateView* results_;
};

}  // namespace likeness
