#pragma once

class QWidget;

namespace likeness {

class AppState;

/// A banner for the state's troubles and questions. Passing remarks are left to the status bar.
QWidget* newNoticeBanner(AppState& state);

}  // namespace likeness
