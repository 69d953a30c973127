#pragma once

#include <filesystem>

class QWidget;

namespace likeness {

class AppState;

/// Asks for another collection's folder, opens it, searches it for `mesh`, and offers the way back.
void seekElsewhere(AppState& state, const std::filesystem::path& mesh, QWidget* parent);

}  // namespace likeness
