#include "widgets/evaluate/classes_page.h"

#include <algorithm>
#include <cmath>

#include "core/evaluation/failures.h"
#include "core/evaluation/standings.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/result_panel.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// The methods being compared, then each descriptor under its best measure, the best descriptor first.
std::vector<Outcome> columnsOf(const Findings& findings) {
  std::vector<Outcome> columns = findings.compared();
  const std::size_t compared = columns.size();
  for (std::size_t row = 0; row < findings.grid.rows.size(); ++row) {
    const std::span<const Outcome> cells = findings.grid.row(row);
    const auto best = bestOf(cells, findings.criterion);
    if (best && std::ranges::count(columns, cells[*best].name, &Outcome::name) == 0)
      columns.push_back(cells[*best]);
  }
  std::ranges::sort(std::span(columns).subspan(compared), {}, [&](const Outcome& outcome) {
    return std::pair(-findings.criterion.of(outcome), outcome.name);
  });
  return columns;
}

}  // namespace

struct ClassesPage::Sheet {
  HeatTable table;
  std::vector<std::string> rowLabels;
  std::vector<Outcome> columns;
};

ClassesPage::ClassesPage(Experiment& experiment)
    : FindingsView(experiment), heatmap_(new Heatmap(Heatmap::Click::Opens)) {
  heatmap_->setObjectName("classes");
  auto* panel = new ResultPanel(heatmap_);
  panel->addControl(newMethodPicker(0));
  panel->addControl(newColouringPicker(*heatmap_, Colouring::Value));
  showWithProgress(panel, tr("Scoring classes"));
  connect(&experiment.job(), &Job::idle, this, &LazyView::invalidate);
  connect(heatmap_, &Heatmap::opened, this, [this, &experiment](CellIndex cell) {
    EvaluatePlace place{EvaluatePlace::Page::Queries, experiment.place().methods, rowLabels_[cell.row]};
    // Another method's cell sets that method beside the one whose failures are being looked into.
    if (cell.column > 0) place.methods = {columns_.front().method, columns_[cell.column].method};
    experiment.go(place);
  });
}

ClassesPage::Sheet ClassesPage::sheetOf(const Findings& findings) {
  const Score score = findings.criterion.score;
  Sheet sheet{{}, {}, columnsOf(findings)};
  HeatTable& table = sheet.table;
  table.valueTitle = toQString(scoreName(score));
  table.title = titleWithin(
      tr("%1 of each class, worst first for %2").arg(table.valueTitle, toQString(sheet.columns.front().name)),
      findings.testbed->benchmark);
  table.rowTitle = tr("Class");
  table.columnTitle = tr("Method");
  table.footers = {{tr("Overall"), {}}, {tr("% won on all scores"), {}, true}};
  const std::vector<float> shares = shareOfClasses(sheet.columns);
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    table.columns.append({toQString(sheet.columns[i].name)});
    table.footers[0].values.append(widened(findings.criterion.of(sheet.columns[i])));
    table.footers[1].values.append(std::round(100 * shares[i]));
  }
  for (const std::size_t index : worstClasses(*sheet.columns.front().evaluation, score)) {
    const Labels::Class& group = findings.testbed->labels().classes()[index];
    sheet.rowLabels.push_back(group.label);
    table.rows.append(
        {toQString(group.name), tr("%1 models in %2").arg(group.members.size()).arg(toQString(group.label))});
    const QString note = tr("Click to see its queries");
    for (const Outcome& column : sheet.columns) {
      table.cells.append({.value = widened(column.evaluation->classes[index].scores[score]), .note = note});
    }
  }
  return sheet;
}

void ClassesPage::present(const Findings& findings) {
  job().start([findings](const JobContext&) { return sheetOf(findings); },
              [this](Sheet sheet) {
                rowLabels_ = std::move(sheet.rowLabels);
                columns_ = std::move(sheet.columns);
                heatmap_->setTable(std::move(sheet.table));
              });
}

}  // namespace likeness
