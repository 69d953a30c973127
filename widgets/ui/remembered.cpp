#include "widgets/ui/remembered.h"

#include <QSettings>
#include <QSplitter>

namespace likeness::ui {

void remember(QSplitter& splitter, const QString& key) {
  splitter.restoreState(QSettings().value(key).toByteArray());
  QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                   [&splitter, key] { QSettings().setValue(key, splitter.saveState()); });
}

}  // namespace likeness::ui
