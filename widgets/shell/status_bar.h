#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace likeness {

class AppState;

/// Indexing's progress, what the collection is, and a link to its problems.
class StatusBar : public QStatusBar {
  Q_OBJECT

public:
  explicit StatusBar(AppState& state, QWidget* parent = nullptr);

private:
  void describe();

  AppState& state_;
  QLabel* remark_;
  QToolButton* resume_;
  QToolButton* problems_;
};

}  // namespace likeness
