#pragma once

#include <QIcon>
#include <QString>

#include "widgets/ui/theme.h"

namespace likeness::theme {

/// The line drawing resources/icons/<name>.svg, sharp at any scale and in the colour that `role` has when
/// it is painted. A checked button's icon takes the accent.
QIcon icon(const QString& name, Role role = Role::Text);

}  // namespace likeness::theme
