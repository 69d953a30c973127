#include "widgets/shell/menus.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

#include "widgets/shell/collection_menu.h"
#include "widgets/shell/help_dialogs.h"
#include "widgets/shell/language_menu.h"
#include "widgets/shell/opener.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/icons.h"

namespace likeness {
namespace {

struct Menus {
  Q_DECLARE_TR_FUNCTIONS(Menus)
};

constexpr const char* schemeKey = "window/scheme";

theme::Scheme chosenScheme() {
  return static_cast<theme::Scheme>(QSettings().value(schemeKey).toInt());
}

void addRecentMenu(QMenu& file, Opener& opener) {
  QMenu* menu = file.addMenu(Menus::tr("Open &Recent"));
  QObject::connect(&file, &QMenu::aboutToShow, menu, [menu, &opener] {
    menu->clear();
    for (const RecentCollections::Entry& entry : opener.recent().entries()) {
      menu->addAction(collectionName(entry.folder).replace('&', "&&"), &opener,
                      [&opener, folder = entry.folder] { opener.openFolder(folder); });
    }
    menu->setEnabled(!menu->isEmpty());
  });
}

void fillFileMenu(QMenu& menu, QMainWindow& window, AppState& state, Opener& opener) {
  menu.addAction(theme::icon("folder"), Menus::tr("&Open Folder…"), QKeySequence::Open, &opener,
                 &Opener::askForFolder);
  addRecentMenu(menu, opener);
  menu.addAction(Menus::tr("Open the S&ample Collection"), &opener, &Opener::openSamples);
  menu.addSeparator();
  menu.addAction(theme::icon("search"), Menus::tr("&Search with a Mesh File…"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_O, &opener, &Opener::askForMesh);
  menu.addSeparator();
  QAction* close =
      menu.addAction(Menus::tr("&Close Collection"), Qt::CTRL | Qt::Key_W, &state, &AppState::close);
  close->setEnabled(false);
  QObject::connect(&state, &AppState::opened, close, [close] { close->setEnabled(true); });
  QObject::connect(&state, &AppState::closed, close, [close] { close->setEnabled(false); });
  menu.addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)
      ->setMenuRole(QAction::QuitRole);
}

void fillEditMenu(QMenu& menu, AppState& state) {
  QAction* undo = state.undoStack().createUndoAction(&menu, Menus::tr("&Undo"));
  undo->setObjectName("undo");
  undo->setShortcuts(QKeySequence::Undo);
  QAction* redo = state.undoStack().createRedoAction(&menu, Menus::tr("&Redo"));
  redo->setShortcuts(QKeySequence::Redo);
  menu.addActions({undo, redo});
}

void fillViewMenu(QMenu& menu, QMainWindow& window, AppState& state) {
  auto* schemes = new QActionGroup(&menu);
  const auto add = [&](const QString& name, theme::Scheme scheme) {
    QAction* action = menu.addAction(name, &menu, [scheme] {
      QSettings().setValue(schemeKey, static_cast<int>(scheme));
      applyChosenTheme();
    });
    action->setCheckable(true);
    action->setChecked(scheme == chosenScheme());
    schemes->addAction(action);
  };
  add(Menus::tr("Colours of the &System"), theme::Scheme::System);
  add(Menus::tr("&Light"), theme::Scheme::Light);
  add(Menus::tr("&Dark"), theme::Scheme::Dark);
  menu.addSeparator();
  addLanguageMenu(menu, state);
  menu.addAction(theme::icon("fit"), Menus::tr("&Full Screen"), Qt::Key_F11, &window,
                 [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

}  // namespace

void addMenus(QMainWindow& window, AppState& state, Opener& opener, const QList<QAction*>& moves) {
  QMenuBar& bar = *window.menuBar();
  fillFileMenu(*bar.addMenu(Menus::tr("&File")), window, state, opener);
  fillEditMenu(*bar.addMenu(Menus::tr("&Edit")), state);
  fillViewMenu(*bar.addMenu(Menus::tr("&View")), window, state);
  bar.addMenu(Menus::tr("&Go"))->addActions(moves);
  bar.addMenu(new CollectionMenu(state, &bar));

  QMenu& help = *bar.addMenu(Menus::tr("&Help"));
  help.addAction(Menus::tr("&Shortcuts"), Qt::Key_F1, &window, [&window] { showShortcuts(window); });
  help.addAction(Menus::tr("&About Likeness"), &window, [&window] { showAbout(window); })
      ->setMenuRole(QAction::AboutRole);
}

void applyChosenTheme() {
  theme::apply(chosenScheme());
}

}  // namespace likeness
