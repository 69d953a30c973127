#pragma once

#include <QString>
#include <filesystem>

class QWidget;

namespace likeness {

class AppState;

/// For a file dialog.
QString backupFilter();

/// Asks for a backup, puts it in the place of the folder's library, and opens the collection again.
void askToRestore(AppState& state, QWidget& window, const std::filesystem::path& folder);

}  // namespace likeness
