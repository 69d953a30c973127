#pragma once

class QWidget;

namespace likeness {

/// Names the papers behind Likeness, and the libraries in it with their licences.
void showAbout(QWidget& window);

/// Lists the shortcuts of the window's menus, and how to work each kind of view.
void showShortcuts(QWidget& window);

}  // namespace likeness
