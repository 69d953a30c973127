#pragma once

#include "widgets/correlate/lineup.h"
#include "widgets/jobs/job.h"
#include "widgets/study/lazy_view.h"

namespace likeness {

class ResultTable;
class StateView;
class TileMatrix;

/// The tile matrix, beside a table of what each pair of methods would gain by being fused.
class Overview final : public LazyView {
  Q_OBJECT

public:
  Overview();

  void setLineup(Lineup lineup);

Q_SIGNALS:
  void opened(const likeness::Method& down, const likeness::Method& across);

private:
  struct Survey;

  void refresh() override;
  void showSurvey(const Survey& survey);

  Lineup lineup_;
  TileMatrix* matrix_;
  ResultTable* pairs_;
  StateView* view_ = nullptr;
  std::vector<Outcome> shown_;
  Job job_{this};
};

}  // namespace likeness
