#pragma once

#include "core/evaluation/grid.h"
#include "widgets/charts/heat_table.h"

namespace likeness {

/// A grid's scores, with the cells marked that cannot be told from their row's best, and each column's mean
/// and wins. `references` stand beside it. Too slow for the GUI thread.
HeatTable heatOf(const Grid& grid, Criterion criterion, const std::vector<Outcome>& references);

}  // namespace likeness
