#pragma once

#include <vector>

#include "core/base/table.h"
#include "core/evaluation/grid.h"

/// The parts that a study's tables are put together from.
namespace likeness::tables {

using Row = std::vector<Cell>;
using Columns = std::vector<Column>;

template <class Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Without the digits that a float does not have. Empty for NaN.
Cell number(double value);

Column column(const char* id, const Text& title, int decimals = 3);
Column methodColumn();
Column descriptorColumn();
Column classColumn();

Columns scoreColumns();
Row scoreCells(const Scores& scores);
/// Empty cells if it has no evaluation.
Row scoreCells(const Outcome& outcome, Averaging averaging);

/// One for each level of recall.
Columns curveColumns();
Row curveCells(const Curve& curve);

/// A column for each name.
Columns columnsNamed(const std::vector<std::string>& names, int decimals = 3);

/// One score for each cell, under `rowHeading` and the grid's columns.
Table gridTable(const Grid& grid, Criterion criterion, const Text& title, const Column& rowHeading,
                int decimals = 3);

}  // namespace likeness::tables
