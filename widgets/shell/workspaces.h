#pragma once

#include <QString>
#include <functional>
#include <vector>

namespace likeness {

class AppState;
class Workspace;

struct WorkspaceEntry {
  /// What a Place calls it.
  QString id;
  QString title;
  QString icon;
  std::function<Workspace*(AppState&)> create;
};

/// In the order of the tabs.
std::vector<WorkspaceEntry> workspaces();

}  // namespace likeness
