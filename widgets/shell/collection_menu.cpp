#include "widgets/shell/collection_menu.h"

#include <QJsonDocument>

#include "core/formats/write_file.h"
#include "core/library/catalogue.h"
#include "core/library/user_data.h"
#include "widgets/catalogue/exclusions_dialog.h"
#include "widgets/catalogue/import_dialog.h"
#include "widgets/shell/backups.h"
#include "widgets/shell/problems_dialog.h"
#include "widgets/shell/recent_collections.h"
#include "widgets/state/app_state.h"
#include "widgets/state/choice_menus.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {

namespace fs = std::filesystem;

CollectionMenu::CollectionMenu(AppState& state, QWidget* parent)
    : QMenu(tr("&Collection"), parent), state_(state) {
  addAction(theme::icon("refresh"), tr("&Look for Changes"), QKeySequence::Refresh, this,
            [this] { state_.rescan(); });
  addAction(theme::icon("warning"), tr("&Skipped Files and Warnings…"), this,
            [this] { (new ProblemsDialog(state_, parentWidget()->window()))->show(); });
  addSeparator();
  addCatalogue();
  addSeparator();
  addSettings();
  followExclusions();
  addSeparator();
  addAction(tr("&Back Up Library…"), this, [this] {
    saveAs(tr("Back Up Library"), ".likeness", backupFilter(), &Library::backUp);
  })->setObjectName("backUp");
  addAction(tr("&Restore a Backup…"), this,
            [this] { askToRestore(state_, *parentWidget()->window(), state_.library().folder()); });
  addAction(theme::icon("export"), tr("&Export Everything Typed…"), this, [this] {
    saveAs(tr("Export Everything Typed"), ".json", tr("JSON files (*.json)"),
           [](const Library& library, const fs::path& file) {
             writeFile(file, QJsonDocument(userData(library)).toJson());
           });
  })->setObjectName("exportTyped");
  addAction(tr("&Keep the Library in This Folder"), this, &CollectionMenu::keepInFolder)
      ->setObjectName("keepInFolder");

  const auto enable = [this] {
    for (QAction* action : actions()) action->setEnabled(state_.isOpen());
  };
  connect(&state, &AppState::opened, this, enable);
  connect(&state, &AppState::closed, this, enable);
  enable();
}

void CollectionMenu::addCatalogue() {
  addAction(theme::icon("import"), tr("&Import Catalogue…"), Qt::CTRL | Qt::Key_I, this, [this] {
    ui::askForFile(
        parentWidget()->window(), tr("Import Catalogue"),
        tr("Spreadsheets saved as text (*.csv *.tsv *.txt);;Classifications (*.cla);;All files (*)"),
        [this](const QString& file) { (new ImportDialog(state_, toPath(file), this))->open(); });
  })->setObjectName("importCatalogue");
  addAction(theme::icon("export"), tr("Export &Catalogue…"), this, [this] {
    saveAs(tr("Export Catalogue"), ".csv", tr("CSV files (*.csv)"),
           [](const Library& library, const fs::path& file) {
             writeCsv(file, catalogueTable(*library.collection()));
           });
  })->setObjectName("exportCatalogue");
}

void CollectionMenu::followExclusions() {
  connect(&state_, &AppState::opened, this, [this] { excluded_ = state_.collection()->info().excluded; });
  // Whether by the dialog, Undo or Redo. Queued, so that it comes after `opened`.
  connect(
      &state_, &AppState::collectionChanged, this,
      [this] {
        if (!state_.isOpen() || excluded_ == state_.collection()->info().excluded) return;
        excluded_ = state_.collection()->info().excluded;
        state_.rescan();
      },
      Qt::QueuedConnection);
}

void CollectionMenu::addSettings() {
  addAction(theme::icon("folder"), tr("E&xclude Subfolders…"), this, [this] {
    (new ExclusionsDialog(state_, this))->open();
  })->setObjectName("exclude");
  QMenu* up = addMenu(theme::icon("upright"), tr("&Up Axis"));
  up->setObjectName("collectionUp");
  connect(up, &QMenu::aboutToShow, this, [this, up] {
    up->clear();
    addUpAxisChoices(*up, state_.collection()->info().chosenUp, [this](std::optional<UpAxis> axis) {
      state_.edit(tr("Up Axis"), setCollectionUp(axis));
    });
  });
  QMenu* units = addMenu(theme::icon("ruler"), tr("U&nit"));
  connect(units, &QMenu::aboutToShow, this, [this, units] {
    units->clear();
    addUnitChoices(*units, UnitOf::Collection, state_.collection()->info().unit,
                   [this](std::optional<Unit> unit) { state_.edit(tr("Unit"), setCollectionUnit(*unit)); });
  });
}

void CollectionMenu::saveAs(const QString& title, const QString& suffix, const QString& filter,
                            const Writer& write) {
  const QString name =
      collectionName(state_.library().folder()) + ' ' + QDate::currentDate().toString(Qt::ISODate);
  ui::askWhereToSave(parentWidget()->window(), title, name + suffix, filter,
                     [this, write](const QString& file) {
                       state_.change([write, file](Library& library) { write(library, toPath(file)); }, this,
                                     [this, file] { state_.notify({.text = tr("Saved %1.").arg(file)}); });
                     });
}

void CollectionMenu::keepInFolder() {
  state_.change(
      [](Library& library) { library.keepInFolder(); }, this,
      [this] {
        state_.notify(
            {.text = tr("The library is now kept in the collection's folder. Whoever opens the folder "
                        "sees the same classes and notes.")});
      });
}

}  // namespace likeness
