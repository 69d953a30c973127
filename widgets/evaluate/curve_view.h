#pragma once

#include "widgets/evaluate/findings_view.h"

namespace likeness {

class LinePlot;
class ResultTable;

/// The precision-recall curves of the chosen methods.
class CurveView final : public FindingsView {
  Q_OBJECT

public:
  explicit CurveView(Experiment& experiment);

private:
  void present(const Findings& findings) override;

  LinePlot* plot_;
};

/// All the scores of the chosen methods.
class ScoreView final : public FindingsView {
  Q_OBJECT

public:
  explicit ScoreView(Experiment& experiment);

private:
  void present(const Findings& findings) override;

  ResultTable* table_;
  /// One for each row but Random's.
  std::vector<Outcome> rows_;
};

}  // namespace likeness
