#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QToolButton;

namespace likeness {

class AppState;
struct Notice;

/// Indexing's progress, what the collection is or a passing remark, and a link to its problems.
class StatusBar : public QStatusBar {
  Q_OBJECT

public:
  explicit StatusBar(AppState& state, QWidget* parent = nullptr);

private:
  void describe();
  void announce(const Notice& notice);
  void endAnnouncement();

  AppState& state_;
  QLabel* remark_;
  QLabel* announcement_;
  QTimer reading_;
  QToolButton* resume_;
  QToolButton* problems_;
};

}  // namespace likeness
