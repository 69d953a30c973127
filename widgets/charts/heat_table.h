#pragma once

#include <QList>
#include <QString>
#include <optional>

#include "core/base/table.h"

namespace likeness {

struct HeatCell {
  /// None while it is awaited, and if it has no meaning.
  std::optional<double> value;
  bool applicable = true;
  /// Gets the corner mark that `HeatTable::markMeaning` explains.
  bool marked = false;
  /// Added to the hover text.
  QString note = {};
};

struct Heading {
  QString name;
  /// Shown on hover.
  QString hint = {};
};

/// A line under the cells with a figure for each column, such as its mean.
struct HeatFooter {
  QString name;
  QList<std::optional<double>> values;
  bool whole = false;
};

/// A value from outside the table that stands beside it for scale.
struct HeatReference {
  QString name;
  double value = 0;
};

struct CellIndex {
  int row = 0;
  int column = 0;

  bool operator==(const CellIndex&) const = default;
};

/// What a heatmap shows. Values lie between 0 and 1, and the higher is the better.
struct HeatTable {
  QString title;
  QString rowTitle;
  QString columnTitle;
  QString valueTitle;
  QString markMeaning;
  QList<Heading> rows;
  QList<Heading> columns;
  /// Row by row.
  QList<HeatCell> cells;
  QList<HeatFooter> footers;
  QList<HeatReference> references;
  int decimals = 3;
  /// Zeros are left blank, as in a confusion matrix.
  bool sparse = false;

  [[nodiscard]] const HeatCell& at(CellIndex index) const {
    return cells[index.row * columns.size() + index.column];
  }
  /// Without the leading zero, as the papers print scores.
  [[nodiscard]] QString format(double value) const;
};

enum class Colouring { RankInRow, Value };

/// The best in a row and the next six are coloured, as in Gregor et al.'s Fig. 1.
inline constexpr int colouredRanks = 7;

double strengthOfRank(int rank);

/// How strongly each cell is coloured.
struct HeatShades {
  HeatShades() = default;
  HeatShades(const HeatTable& table, Colouring colouring);

  Colouring by = Colouring::RankInRow;
  /// From 0 to 1, row by row.
  QList<double> strengths;
  /// The highest value of each row.
  QList<double> best;
  double lowest = 0;
  double highest = 0;
};

/// The order in which rows or columns are shown, and what it follows.
struct HeatOrder {
  /// The name of the heading or footer that the order follows; empty for the table's own order.
  QString key;
  bool ascending = false;
  /// The table's index for each place on the screen.
  QList<int> indices = {};
};

/// Fill in `indices`. Cells without a value come last in either direction.
void sortRows(const HeatTable& table, HeatOrder& order);
void sortColumns(const HeatTable& table, HeatOrder& order);

Table numbersOf(const HeatTable& table, const HeatOrder& rows, const HeatOrder& columns);

}  // namespace likeness
