#pragma once

#include <QFrame>

class QTabWidget;

namespace likeness {

class CheckList;
class DescriptorTree;
class Experiment;

/// Chooses what is scored, and how. Every change takes effect at once.
class SetupPanel final : public QFrame {
  Q_OBJECT

public:
  explicit SetupPanel(Experiment& experiment);

private:
  QLayout* newPresets();
  QWidget* newMeasuresTab();
  void showAxes();

  Experiment& experiment_;
  DescriptorTree* descriptors_;
  CheckList* measures_;
  QTabWidget* tabs_;
};

}  // namespace likeness
