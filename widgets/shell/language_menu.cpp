#include "widgets/shell/language_menu.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

#include "core/language/language.h"
#include "widgets/state/app_state.h"

namespace likeness {
namespace {

struct LanguageMenu {
  Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

constexpr const char* languageKey = "window/language";

/// Empty for the system's.
QString chosenLanguage() {
  return QSettings().value(languageKey).toString();
}

}  // namespace

void addLanguageMenu(QMenu& parent, AppState& state) {
  QMenu* menu = parent.addMenu(LanguageMenu::tr("La&nguage"));
  auto* choices = new QActionGroup(menu);
  const auto add = [&](const QString& name, const QString& code) {
    QAction* action = menu->addAction(name, &state, [&state, code] {
      QSettings().setValue(languageKey, code);
      state.notify({Banner::Kind::Warning,
                    LanguageMenu::tr("The language will change when you next start Likeness.")});
    });
    action->setObjectName("language " + code);
    action->setCheckable(true);
    action->setChecked(code == chosenLanguage());
    choices->addAction(action);
  };
  add(LanguageMenu::tr("Language of the &System"), {});
  menu->addSeparator();
  for (const Language& language : languages) add(language.name, language.code);
}

void applyChosenLanguage() {
  installLanguage(chosenLanguage());
}

}  // namespace likeness
