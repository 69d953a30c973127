#pragma once

#include <QWidget>

class QAction;
class QTabBar;

namespace likeness {

class AppState;

/// Back, Forward, the workspaces' tabs and the collection's name.
class TopBar : public QWidget {
  Q_OBJECT

public:
  explicit TopBar(AppState& state, QWidget* parent = nullptr);

  /// The same ways to move, with their shortcuts, for a menu.
  [[nodiscard]] const QList<QAction*>& moves() const { return moves_; }

private:
  void showPlace();

  AppState& state_;
  QAction* back_;
  QAction* forward_;
  QTabBar* tabs_;
  QList<QAction*> moves_;
};

}  // namespace likeness
