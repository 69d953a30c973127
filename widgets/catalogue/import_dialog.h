#pragma once

#include <filesystem>

#include "core/library/catalogue.h"
#include "widgets/catalogue/task_dialog.h"
#include "widgets/jobs/job.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTabWidget;

namespace likeness {

class ResultTable;
class StateView;

/// Shows what importing a catalogue would do, and then does it as one step that can be undone.
class ImportDialog : public TaskDialog {
  Q_OBJECT

public:
  ImportDialog(AppState& state, std::filesystem::path file, QWidget* parent);

  void accept() override;

private:
  struct Preview;

  void plan();
  void present(Preview preview);

  std::filesystem::path file_;
  CatalogueOptions options_;
  Edits edits_;
  QString confirmation_;
  Job job_;

  QComboBox* key_;
  QCheckBox* blanksErase_;
  QLabel* summary_;
  QTabWidget* tabs_;
  ResultTable* matched_;
  ResultTable* unmatched_;
  StateView* view_;
};

}  // namespace likeness
