#pragma once

#include <QMainWindow>
#include <filesystem>

#include "widgets/shell/opener.h"
#include "widgets/state/app_state.h"

class QStackedWidget;

namespace likeness {

/// Puts the parts of the window together, and does nothing itself.
class MainWindow : public QMainWindow {
  Q_OBJECT

public:
  MainWindow();
  ~MainWindow() override;

  /// Opens a folder, or searches for a mesh file.
  void open(const std::filesystem::path& path) { opener_.open(path); }

  [[nodiscard]] AppState& state() { return state_; }

protected:
  bool event(QEvent* event) override;
  bool focusNextPrevChild(bool next) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

private:
  void showPage();

  AppState state_;
  Opener opener_;
  QWidget* topBar_ = nullptr;
  QStackedWidget* pages_ = nullptr;
};

}  // namespace likeness
