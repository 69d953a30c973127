#pragma once

#include <functional>
#include <optional>

#include "core/library/collection.h"
#include "core/library/edits.h"
#include "widgets/catalogue/task_dialog.h"

class QFormLayout;
class QLineEdit;

namespace likeness {

class Banner;

/// Edits the class, fields, unit and notes of some models, at least one. Only what the user touches is
/// written, as one step that can be undone.
class EditDialog : public TaskDialog {
  Q_OBJECT

public:
  EditDialog(AppState& state, std::vector<ModelId> models, QWidget* parent);

  void accept() override;

private:
  /// Empty if the models differ.
  [[nodiscard]] std::optional<QString> sharedValue(const std::string& column) const;
  QLineEdit* addLine(const QString& title, const std::string& column);
  void addUnit();
  void addNotes();
  void addNewField();

  std::shared_ptr<const Collection> collection_;
  std::vector<ModelId> models_;
  QFormLayout* form_;
  Banner* banner_;
  /// One for each control. Each throws UsageError, or gives what its control changes.
  std::vector<std::function<Edits()>> readers_;
};

}  // namespace likeness
