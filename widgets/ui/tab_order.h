#pragma once

#include <QList>

class QWidget;

// Qt's own tab order is that in which widgets were made, which for one made late is after all the others.
namespace likeness::ui {

/// The controls that Tab stops at, in the order in which they are laid out.
QList<QWidget*> tabStops(const QWidget& window);

/// For a window's `focusNextPrevChild`. Returns whether the focus has moved.
bool tabThrough(QWidget& window, bool forward);

}  // namespace likeness::ui
