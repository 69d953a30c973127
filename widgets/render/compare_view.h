#pragma once

#include <QWidget>

#include "widgets/jobs/job.h"
#include "widgets/render/comparison.h"

class QToolButton;

namespace likeness {

class SceneTools;
class SceneView;
class StateView;

/// One model, or a query and its match with linked cameras, above the 3-D tools. It reads in the background.
class CompareView : public QWidget {
  Q_OBJECT

public:
  explicit CompareView(QWidget* parent = nullptr);

  /// Asking for what is shown already costs nothing. The camera stays while the query does.
  void showExhibits(const Exhibit& query, const std::optional<Exhibit>& match = {});
  void showModels(const Collection& collection, std::size_t query, std::optional<std::size_t> match = {});

  /// `hint` names the next step.
  void showNothing(const QString& hint);

  [[nodiscard]] bool isLoading() const { return job_.isRunning(); }
  [[nodiscard]] SceneView& sceneView() const { return *view_; }
  [[nodiscard]] SceneTools& tools() const { return *tools_; }

private:
  struct Shown {
    std::shared_ptr<const LoadedExhibit> query;
    std::shared_ptr<const LoadedExhibit> match;
    Scene scene;
  };

  void reload();
  void present(Shown shown);

  std::optional<Exhibit> query_;
  std::optional<Exhibit> match_;
  Shown shown_;
  Job job_;

  SceneView* view_;
  SceneTools* tools_;
  QToolButton* align_;
  QToolButton* mirror_;
  StateView* state_;
};

}  // namespace likeness
