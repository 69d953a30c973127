#include "widgets/state/choice_menus.h"

#include <QCoreApplication>
#include <QMenu>

#include "core/library/edits.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

template <class Value>
void addChoice(QMenu& menu, const QString& name, std::optional<Value> value, std::optional<Value> current,
               const std::function<void(std::optional<Value>)>& chosen) {
  QAction* action = menu.addAction(name, &menu, [chosen, value] { chosen(value); });
  action->setCheckable(true);
  action->setChecked(value == current);
}

}  // namespace

void addUpAxisChoices(QMenu& menu, std::optional<UpAxis> current,
                      const std::function<void(std::optional<UpAxis>)>& chosen) {
  using enum UpAxis;
  addChoice<UpAxis>(menu, QCoreApplication::translate("ChoiceMenus", "Automatic"), std::nullopt, current,
                    chosen);
  menu.addSeparator();
  for (const UpAxis axis : {PlusX, PlusY, PlusZ, MinusX, MinusY, MinusZ}) {
    addChoice<UpAxis>(menu, toQString(upAxisId(axis)).toUpper(), axis, current, chosen);
  }
}

void addUnitChoices(QMenu& menu, UnitOf owner, std::optional<Unit> current,
                    const std::function<void(std::optional<Unit>)>& chosen) {
  if (owner == UnitOf::Model) {
    addChoice<Unit>(menu, QCoreApplication::translate("ChoiceMenus", "Automatic"), std::nullopt, current,
                    chosen);
    menu.addSeparator();
  }
  for (const Unit unit : allUnits) addChoice<Unit>(menu, toQString(unitName(unit)), unit, current, chosen);
}

}  // namespace likeness
