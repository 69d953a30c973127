#pragma once

class QMenu;

namespace likeness {

class AppState;

/// Adds the submenu in which the language is chosen for the next start.
void addLanguageMenu(QMenu& parent, AppState& state);

/// Installs the language that the user last chose, or else the system's. Call it before making any widget.
void applyChosenLanguage();

}  // namespace likeness
