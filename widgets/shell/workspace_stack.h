#pragma once

#include <QStackedWidget>
#include <map>

#include "widgets/shell/workspaces.h"

namespace likeness {

/// Shows the workspace that the navigation is at, making it on the first visit.
class WorkspaceStack : public QStackedWidget {
public:
  explicit WorkspaceStack(AppState& state, QWidget* parent = nullptr);

private:
  /// Null if there is no such workspace.
  Workspace* bringToFront(const QString& id);
  void discardAll();

  AppState& state_;
  std::map<QString, Workspace*> made_;
};

}  // namespace likeness
