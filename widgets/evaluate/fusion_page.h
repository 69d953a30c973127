#pragma once

#include "widgets/evaluate/findings_view.h"

class QLineEdit;

namespace likeness {

class CombinationForm;
class FusionGridView;
class ResultTable;

/// Builds a combination, scores it as it changes, searches for the best one, and saves it for searching.
class FusionPage final : public FindingsView {
  Q_OBJECT

public:
  explicit FusionPage(Experiment& experiment);

private:
  QWidget* newBuilder();
  void present(const Findings& findings) override;
  void setCombination(const Method& method);
  void adoptCombination();
  void findBest();
  void save();

  CombinationForm* form_;
  FusionGridView* grid_;
  ResultTable* scores_;
  QLineEdit* name_;
  StateView* results_ = nullptr;
  /// The method of each row of the scores.
  std::vector<Outcome> rows_;
  /// What the last search expects of its combination, and the testbed that it ran on.
  Outcome heldOut_;
  std::shared_ptr<const Testbed> searched_;
  Job search_;
};

}  // namespace likeness
