#include "widgets/catalogue/exclusions_dialog.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <set>

#include "core/library/names.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// Those of absent models too, since that is what an excluded folder's models are.
std::set<std::string> subfoldersOf(const Collection& collection) {
  std::set<std::string> folders;
  for (const auto* models : {&collection.models(), &collection.info().absent}) {
    for (const Model& model : *models) {
      std::string_view folder = folderOf(model.path);
      while (!folder.empty() && folders.emplace(folder).second) folder = folderOf(folder);
    }
  }
  return folders;
}

}  // namespace

ExclusionsDialog::ExclusionsDialog(AppState& state, QWidget* parent)
    : TaskDialog(state, tr("Leave out of the collection"), tr("Save"), parent),
      folders_(new QListWidget),
      patterns_(new QPlainTextEdit) {
  setWindowTitle(tr("Exclude Subfolders"));
  folders_->setSpacing(theme::tight);
  folders_->setObjectName("subfolders");
  folders_->setAccessibleName(tr("Subfolders"));
  patterns_->setAccessibleName(tr("Names or patterns, one a line"));
  patterns_->setPlaceholderText("*_low.obj");
  patterns_->setTabChangesFocus(true);
  patterns_->setFixedHeight(80);

  std::vector<std::string> excluded = state.collection()->info().excluded;
  for (const std::string& folder : subfoldersOf(*state.collection())) {
    auto* item = new QListWidgetItem(toQString(folder), folders_);
    item->setCheckState(std::erase(excluded, folder) > 0 ? Qt::Checked : Qt::Unchecked);
  }
  patterns_->setPlainText(toQString(excluded, "\n"));

  body().addWidget(
      ui::note(tr("No file is touched, and what you typed about a model is kept for its return.")));
  body().addWidget(folders_, 1);
  body().addWidget(ui::label(patterns_->accessibleName(), theme::Type::Section));
  body().addWidget(patterns_);
  folders_->setHidden(folders_->count() == 0);
  resize(460, folders_->count() == 0 ? 0 : 520);
}

void ExclusionsDialog::accept() {
  std::vector<std::string> excluded;
  for (int i = 0; i < folders_->count(); ++i) {
    if (folders_->item(i)->checkState() == Qt::Checked)
      excluded.push_back(folders_->item(i)->text().toStdString());
  }
  for (const QString& line : patterns_->toPlainText().split('\n'))
    excluded.push_back(line.trimmed().toStdString());
  state().edit(tr("Exclusions"), setExcluded(excluded));
  TaskDialog::accept();
}

}  // namespace likeness
