#pragma once

#include <vector>

#include "core/library/model.h"

class QMenu;

namespace likeness {

class AppState;

/// Adds what can be done with some models, at least one, wherever they are shown.
void addModelActions(QMenu& menu, AppState& state, const std::vector<ModelId>& models);

}  // namespace likeness
