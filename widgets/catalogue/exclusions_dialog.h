#pragma once

#include "widgets/catalogue/task_dialog.h"

class QListWidget;
class QPlainTextEdit;

namespace likeness {

/// Chooses the subfolders and the names that the collection leaves out.
class ExclusionsDialog : public TaskDialog {
  Q_OBJECT

public:
  ExclusionsDialog(AppState& state, QWidget* parent);

  void accept() override;

private:
  QListWidget* folders_;
  QPlainTextEdit* patterns_;
};

}  // namespace likeness
