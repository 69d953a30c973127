#include "widgets/evaluate/grid_heat.h"

#include <QObject>
#include <cmath>

#include "core/evaluation/standings.h"
#include "core/evaluation/statistics.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

std::optional<double> valueOf(float score) {
  return std::isnan(score) ? std::nullopt : std::optional(widened(score));
}

void appendRow(HeatTable& table, std::span<const Outcome> row, Criterion criterion) {
  const std::vector<double> p = testAgainstBest(row, criterion);
  const std::optional<std::size_t> best = bestOf(row, criterion);
  for (std::size_t i = 0; i < row.size(); ++i) {
    HeatCell cell{valueOf(criterion.of(row[i])), row[i].reason.empty(),
                  i != best && p[i] >= significanceLevel, toQString(row[i].reason)};
    if (i == best) {
      cell.note = QObject::tr("The best of its row");
    } else if (cell.value) {
      cell.note = QObject::tr("Against the best of its row: p = %L1, Holm-corrected").arg(p[i], 0, 'g', 2);
    }
    table.cells.append(cell);
  }
}

}  // namespace

HeatTable heatOf(const Grid& grid, Criterion criterion, const std::vector<Outcome>& references) {
  HeatTable table;
  table.valueTitle = criterionName(criterion);
  table.columnTitle = QObject::tr("Measure");
  table.markMeaning = QObject::tr("Not significantly below the row's best");
  for (const std::string& column : grid.columns) table.columns.append({measureLabel(column)});
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    table.rows.append({toQString(grid.rows[row])});
    appendRow(table, grid.row(row), criterion);
  }
  table.footers = {{QObject::tr("Mean"), {}}, {QObject::tr("Wins"), {}, true}};
  for (const Standing& standing : standingsOf(grid, criterion)) {
    table.footers[0].values.append(valueOf(standing.mean));
    table.footers[1].values.append(std::isnan(standing.mean) ? std::nullopt
                                                             : std::optional<double>(standing.wins));
  }
  for (const Outcome& reference : references)
    table.references.append({toQString(reference.name), widened(criterion.of(reference))});
  return table;
}

}  // namespace likeness
