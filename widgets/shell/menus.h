#pragma once

#include <QList>

class QAction;
class QMainWindow;

namespace likeness {

class AppState;
class Opener;

/// Fills the menu bar. `moves` make up the Go menu.
void addMenus(QMainWindow& window, AppState& state, Opener& opener, const QList<QAction*>& moves);

/// Styles the application as the user last chose, or else as the desktop is.
void applyChosenTheme();

}  // namespace likeness
