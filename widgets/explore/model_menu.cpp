#include "widgets/explore/model_menu.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMenu>
#include <QUrl>

#include "widgets/catalogue/edit_dialog.h"
#include "widgets/catalogue/seek_elsewhere.h"
#include "widgets/state/app_state.h"
#include "widgets/state/choice_menus.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

struct ModelMenu {
  Q_DECLARE_TR_FUNCTIONS(ModelMenu)
};

}  // namespace

void addModelActions(QMenu& menu, AppState& state, const std::vector<ModelId>& models) {
  const Collection& collection = *state.collection();
  const std::optional<std::size_t> row = collection.rowOfId(models.front());
  if (!row) return;
  const Model& first = collection.model(*row);

  menu.addAction(theme::icon("pencil"), ModelMenu::tr("Edit Class, Fields and Notes…"), &menu,
                 [&state, &menu, models] { (new EditDialog(state, models, &menu))->open(); });
  addUpAxisChoices(*menu.addMenu(theme::icon("upright"), ModelMenu::tr("Up Axis")), first.chosenUp,
                   [&state, models](std::optional<UpAxis> up) {
                     state.edit(ModelMenu::tr("Up Axis"), setUp(models, up));
                   });
  addUnitChoices(*menu.addMenu(theme::icon("ruler"), ModelMenu::tr("Unit")), UnitOf::Model, first.chosenUnit,
                 [&state, models](std::optional<Unit> unit) {
                   state.edit(ModelMenu::tr("Unit"), setUnit(models, unit));
                 });
  if (models.size() > 1) return;

  const std::filesystem::path file = collection.fileOf(*row);
  menu.addSeparator();
  menu.addAction(theme::icon("search"), ModelMenu::tr("Seek in Another Collection…"), &menu,
                 [&state, &menu, file] { seekElsewhere(state, file, &menu); });
  menu.addAction(theme::icon("copy"), ModelMenu::tr("Copy Path"), &menu,
                 [file] { QGuiApplication::clipboard()->setText(toQString(file.string())); });
  menu.addAction(theme::icon("folder"), ModelMenu::tr("Show in Folder"), &menu, [file] {
    QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(file.parent_path().string())));
  });
}

}  // namespace likeness
