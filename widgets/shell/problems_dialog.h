#pragma once

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace likeness {

class AppState;
class Collection;

/// As in "3 files skipped, 1 with warnings". Empty if all is well.
QString summariseProblems(const Collection& collection);

/// Lists the files that were skipped, are missing or were mended, each with the reason. It does not block.
class ProblemsDialog : public QDialog {
  Q_OBJECT

public:
  ProblemsDialog(AppState& state, QWidget* parent);

private:
  void list();

  AppState& state_;
  QList<QStringList> lines_;
  QLabel* summary_;
  QTreeWidget* table_;
  QPushButton* retry_;
};

}  // namespace likeness
