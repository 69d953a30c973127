#include "widgets/explore/saved_search_menu.h"

#include <QInputDialog>

#include "widgets/state/app_state.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {

SavedSearchMenu::SavedSearchMenu(AppState& state, const ExplorePlace& place, QWidget* parent)
    : QMenu(parent), state_(state), place_(place) {
  setObjectName("savedSearches");
  connect(this, &QMenu::aboutToShow, this, &SavedSearchMenu::fill);
  connect(&state, &AppState::settled, this, &SavedSearchMenu::reload);
  reload();
}

void SavedSearchMenu::reload() {
  job_.start([library = state_.library()](const JobContext&) { return savedSearches(library); },
             [this](std::map<std::string, SavedSearch> searches) { searches_ = std::move(searches); });
}

void SavedSearchMenu::fill() {
  clear();
  qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  addAction(theme::icon("bookmark"), tr("Save This Search…"), this, &SavedSearchMenu::askForName)
      ->setEnabled(place_.among.empty() && (place_.hasQuery() || !place_.search.filter.empty()));
  if (searches_.empty()) return;

  addSeparator();
  auto* removals = new QMenu(tr("Remove"), this);
  for (const auto& [name, search] : searches_) {
    const QString entry = toQString(name).replace('&', "&&");
    addAction(entry, this, [this, place = ExplorePlace{.search = search}] { state_.navigation().go(place); });
    removals->addAction(entry, this, [this, name = name] {
      state_.change([name](Library& library) { removeSearch(library, name); }, this, [this] { reload(); });
    });
  }
  addSeparator();
  addMenu(removals);
}

void SavedSearchMenu::askForName() {
  auto* dialog = new QInputDialog(parentWidget());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Save This Search"));
  const auto explain = [this, dialog](const QString& name) {
    const bool taken = searches_.contains(name.simplified().toStdString());
    dialog->setOkButtonText(taken ? tr("Replace") : tr("Save"));
  };
  dialog->setLabelText(tr("A name for its examples, filter and method:"));
  explain({});
  connect(dialog, &QInputDialog::textValueChanged, this, explain);
  connect(dialog, &QInputDialog::textValueSelected, this,
          [this, search = place_.search](const QString& name) {
            state_.change([name = name.simplified().toStdString(),
                           search](Library& library) { saveSearch(library, name, search); },
                          this, [this] { reload(); });
          });
  dialog->open();
}

}  // namespace likeness
