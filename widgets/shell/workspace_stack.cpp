#include "widgets/shell/workspace_stack.h"

#include "widgets/state/app_state.h"
#include "widgets/state/workspace.h"

namespace likeness {

WorkspaceStack::WorkspaceStack(AppState& state, QWidget* parent) : QStackedWidget(parent), state_(state) {
  setProperty("kind", "surface");
  // Left to the tallest workspace, a banner would push the window off a small screen.
  setMinimumHeight(480);
  connect(&state.navigation(), &Navigation::arrived, this, [this](const Place& place) {
    if (Workspace* workspace = bringToFront(place.workspace)) workspace->arrive(place.detail);
  });
  connect(&state.navigation(), &Navigation::moved, this, [this] {
    const Place place = state_.navigation().current();
    const bool isNew = !made_.contains(place.workspace);
    Workspace* workspace = bringToFront(place.workspace);
    if (workspace != nullptr && isNew) workspace->arrive(place.detail);
  });
  connect(&state, &AppState::closing, this, &WorkspaceStack::discardAll);
}

Workspace* WorkspaceStack::bringToFront(const QString& id) {
  if (!made_.contains(id)) {
    const std::vector<WorkspaceEntry> entries = workspaces();
    const auto entry = std::ranges::find(entries, id, &WorkspaceEntry::id);
    if (entry == entries.end()) return nullptr;
    made_[id] = entry->create(state_);
    addWidget(made_[id]);
  }
  setCurrentWidget(made_[id]);
  setFocusProxy(made_[id]);
  return made_[id];
}

void WorkspaceStack::discardAll() {
  for (const auto& [id, workspace] : std::exchange(made_, {})) delete workspace;
}

}  // namespace likeness
