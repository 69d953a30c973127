#pragma once

#include <QFrame>

#include "widgets/correlate/lineup.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QTabWidget;

namespace likeness {

class Bench;
class CheckList;

/// Chooses the methods to compare: measures on one descriptor, or any methods at all.
class LineupPanel final : public QFrame {
  Q_OBJECT

public:
  explicit LineupPanel(Bench& bench);

  /// Needs a testbed.
  [[nodiscard]] Lineup lineup() const;

Q_SIGNALS:
  void changed();
  /// Other methods were chosen. `changed` follows.
  void methodsEdited();

private:
  QWidget* newMeasuresTab();
  QWidget* newMethodsTab();
  void adoptTestbed();
  void restore();
  void offerSavedMethods();
  void addTypedMethod();
  void keepMethods();

  Bench& bench_;
  QTabWidget* tabs_;
  QComboBox* descriptor_;
  CheckList* measures_;
  CheckList* methods_;
  QLineEdit* typed_;
  QLabel* complaint_;
  QComboBox* class_;
  QSlider* quantile_;
  bool restored_ = false;
};

}  // namespace likeness
