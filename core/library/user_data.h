#pragma once

#include <QJsonObject>

#include "core/library/library.h"

namespace likeness {

/// Its id, file, class, fields, notes and what was chosen for it.
QJsonObject entriesOf(const Model& model);

/// All that the user typed or chose, in a form that other programs can read: settings, every model's entries
/// (absent models too) and saved work.
QJsonObject userData(const Library& library);

}  // namespace likeness
