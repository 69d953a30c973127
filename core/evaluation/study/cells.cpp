#include "core/evaluation/study/cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace likeness::tables {

Cell number(double value) {
  return std::isnan(value) ? Cell() : std::round(value * 1e6) / 1e6;
}

Column column(const char* id, const Text& title, int decimals) {
  return {id, title.str(), decimals};
}

Column methodColumn() {
  return column("method", Text::tr("Method"));
}

Column descriptorColumn() {
  return column("descriptor", Text::tr("Descriptor"));
}

Column classColumn() {
  return column("class", Text::tr("Class"));
}

Columns scoreColumns() {
  Columns columns;
  for (const Score score : allScores)
    columns.push_back({std::string(scoreId(score)), scoreAbbreviation(score).str()});
  return columns;
}

Row scoreCells(const Scores& scores) {
  Row cells(scores.values.size());
  std::ranges::transform(scores.values, cells.begin(), number);
  return cells;
}

Row scoreCells(const Outcome& outcome, Averaging averaging) {
  return outcome.evaluation ? scoreCells(outcome.evaluation->overall(averaging).scores)
                            : Row(allScores.size());
}

Columns curveColumns() {
  Columns columns(std::tuple_size_v<Curve>);
  for (std::size_t level = 0; level < columns.size(); ++level)
    columns[level] = {fmt::format("{:.2f}", recallAt(level)), {}, 2};
  return columns;
}

Row curveCells(const Curve& curve) {
  Row cells(curve.size());
  std::ranges::transform(curve, cells.begin(), number);
  return cells;
}

Columns columnsNamed(const std::vector<std::string>& names, int decimals) {
  Columns columns;
  for (const std::string& name : names) columns.push_back({name, {}, decimals});
  return columns;
}

Table gridTable(const Grid& grid, Criterion criterion, const Text& title, const Column& rowHeading,
                int decimals) {
  Table table{.title = title.arg(scoreName(criterion.score)).str(),
              .columns = joined({rowHeading}, columnsNamed(grid.columns, decimals)),
              .emphasis = Table::Emphasis::BestInRow};
  for (std::size_t index = 0; index < grid.rows.size(); ++index) {
    Row& row = table.rows.emplace_back(Row{grid.rows[index]});
    for (const Outcome& cell : grid.row(index)) {
      row.push_back(number(criterion.of(cell)));
      if (!cell.evaluation) table.note = Text::tr("An empty cell is not applicable.").str();
    }
  }
  return table;
}

}  // namespace likeness::tables
