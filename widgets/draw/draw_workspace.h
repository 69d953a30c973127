#pragma once

#include "widgets/draw/draw_place.h"
#include "widgets/jobs/job.h"
#include "widgets/state/workspace.h"

namespace likeness {

class AppState;
class FilterPanel;
class MatchedViews;
class SketchPad;
class StateView;
struct DrawingResult;
class Collection;

/// Search by a sketch, a drawing or a photograph.
class DrawWorkspace : public Workspace {
  Q_OBJECT

public:
  explicit DrawWorkspace(AppState& state, QWidget* parent = nullptr);

  void arrive(const QVariant& detail) override;

protected:
  bool event(QEvent* event) override;

private:
  QWidget* makePadPanel();
  QWidget* makeResults();
  void askForPicture();
  void request();
  void showResult(const std::shared_ptr<const Collection>& collection, const DrawingResult& result);

  AppState& state_;
  DrawPlace place_;
  FilterPanel* filters_;
  SketchPad* pad_;
  MatchedViews* matches_;
  StateView* results_ = nullptr;
  Job job_;
};

}  // namespace likeness
