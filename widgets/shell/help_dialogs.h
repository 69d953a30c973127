#pragma once

class QWidget;

namespace likeness {

void showAbout(QWidget& window);

/// Lists the shortcuts of the window's actions, and how to work the grid and the 3-D view.
void showShortcuts(QWidget& window);

}  // namespace likeness
