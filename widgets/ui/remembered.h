#pragma once

#include <QString>

class QSplitter;

namespace likeness::ui {

/// Gives a filled splitter the sizes that the user last left it with, and keeps any change.
void remember(QSplitter& splitter, const QString& key);

}  // namespace likeness::ui
