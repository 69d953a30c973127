#pragma once

#include <functional>
#include <optional>

#include "core/geometry/up_axis.h"
#include "core/library/units.h"

class QMenu;

// Fill a menu with the choices for a model or a collection, and tick the current one.
namespace likeness {

void addUpAxisChoices(QMenu& menu, std::optional<UpAxis> current,
                      const std::function<void(std::optional<UpAxis>)>& chosen);

enum class UnitOf { Model, Collection };

/// Only a model's unit can be left empty, to follow its file or its collection.
void addUnitChoices(QMenu& menu, UnitOf owner, std::optional<Unit> current,
                    const std::function<void(std::optional<Unit>)>& chosen);

}  // namespace likeness
