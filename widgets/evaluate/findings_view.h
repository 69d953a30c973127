#pragma once

#include "widgets/evaluate/experiment.h"
#include "widgets/study/lazy_view.h"

class QComboBox;

namespace likeness {

class StateView;

/// A part of the Evaluate workspace. It works out what to show in the background, from a copy of the
/// findings.
class FindingsView : public LazyView {
  Q_OBJECT

public:
  explicit FindingsView(Experiment& experiment);

Q_SIGNALS:
  /// Comes just before `present`.
  void presenting();

protected:
  /// Called once there are findings, whenever the place or a chosen method's outcome has changed.
  virtual void present(const Findings& findings) = 0;

  /// Lays `content` out under the progress of this view's job.
  StateView* showWithProgress(QWidget* content, const QString& activity);

  /// A picker for the place's class.
  QComboBox* newClassPicker();
  /// A picker for the method at `position` in `Findings::compared`.
  QComboBox* newMethodPicker(std::size_t position);

  Experiment& experiment() { return experiment_; }
  Job& job() { return job_; }

private:
  void refresh() final;

  Experiment& experiment_;
  Job job_{this};
};

}  // namespace likeness
