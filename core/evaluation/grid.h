#pragma once

#include <string>
#include <vector>

#include "core/evaluation/benchmark.h"

namespace likeness {

/// Descriptors by measures. A descriptor is written as in a method: "dsr", "cord[bins=32]".
struct GridAxes {
  std::vector<std::string> descriptors;
  std::vector<std::string> measures;

  bool operator==(const GridAxes&) const = default;
};

/// Methods in rows and columns, with their outcomes.
struct Grid {
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  /// Row by row.
  std::vector<Outcome> cells;

  [[nodiscard]] std::span<const Outcome> row(std::size_t index) const {
    return std::span(cells).subspan(index * columns.size(), columns.size());
  }
};

/// Which mean methods are compared by.
struct Criterion {
  Score score = Score::FirstTier;
  Averaging averaging = Averaging::ByQuery;

  /// NaN if the outcome has no evaluation.
  [[nodiscard]] float of(const Outcome& outcome) const;
};

/// One method for each cell, row by row. Throws UsageError.
std::vector<Method> methodsOf(const GridAxes& axes);

/// The listener's index is that of the cell.
Grid evaluateGrid(const GridAxes& axes, const Benchmark& benchmark, const Progress& progress = {},
                  const OutcomeListener& listener = {});

/// Gregor et al. 2015, Fig. 1: all 17 descriptors, with the paper's parameters, by 14 measures.
GridAxes gregorAxes();
/// Goodall et al. 2005: 6 descriptors, with the paper's parameters, by 7 measures. Table 2 is its "l2" column
/// and Table 4 its "d2" row, under `Protocol::Goodall`.
GridAxes goodallAxes();
/// A few of the best descriptors and measures.
GridAxes quickAxes();

}  // namespace likeness
