#pragma once

#include <QTimer>
#include <map>

#include "core/evaluation/grid.h"
#include "widgets/evaluate/evaluate_place.h"
#include "widgets/study/bench.h"

namespace likeness {

/// All that is known so far, as a value that a job can take with it.
struct Findings {
  /// Null until the first results arrive.
  std::shared_ptr<const Testbed> testbed;
  Criterion criterion;
  /// A cell with neither an evaluation nor a reason is still awaited.
  Grid grid;
  Outcome standard;
  Outcome chance;
  /// Those of the place's methods that have been scored.
  std::vector<Outcome> chosen;

  /// The chosen ones, then the default method. Each has an evaluation.
  [[nodiscard]] std::vector<Outcome> compared() const;
};

/// The state of the Evaluate workspace: the set-up, the place, and the results as they come in.
class Experiment : public QObject {
  Q_OBJECT

public:
  Experiment(AppState& state, QObject* parent);

  [[nodiscard]] Bench& bench() const { return *bench_; }
  [[nodiscard]] AppState& state() const { return bench_->state(); }
  [[nodiscard]] const GridAxes& axes() const { return axes_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] const EvaluatePlace& place() const { return place_; }
  [[nodiscard]] Job& job() { return job_; }

  void setAxes(GridAxes axes);
  void setCriterion(Criterion criterion);
  /// Scores whatever the set-up asks for. Cells that the library has kept cost next to nothing.
  void run();

  /// A step that Back undoes.
  void go(const EvaluatePlace& place);
  /// A change too small to be a step.
  void amend(const EvaluatePlace& place);
  /// Where Back or Forward has led.
  void arrive(const EvaluatePlace& place);

Q_SIGNALS:
  void axesChanged();
  /// The results need to be brought up to date with `run`.
  void outdated();
  /// Cells have arrived, or are judged by another criterion.
  void gridChanged();
  /// The place, its methods' outcomes, the testbed or the criterion has changed.
  void focusChanged();

private:
  void restore();
  void begin(const std::shared_ptr<const Testbed>& testbed, Grid grid, std::vector<Outcome> baselines);
  void gatherChosen();

  std::shared_ptr<Bench> bench_;
  GridAxes axes_;
  bool restored_ = false;
  EvaluatePlace place_;
  Findings findings_;
  /// By name, for the testbed of `findings_`.
  std::map<std::string, Outcome> known_;
  QTimer announcement_;
  Job job_{this};
  Job choosing_;
};

}  // namespace likeness
