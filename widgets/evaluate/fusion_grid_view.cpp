#include "widgets/evaluate/fusion_grid_view.h"

#include <QElapsedTimer>
#include <algorithm>

#include "widgets/charts/heatmap.h"
#include "widgets/charts/result_panel.h"
#include "widgets/evaluate/grid_heat.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr int redrawMilliseconds = 150;

HeatTable fusionHeat(const Grid& grid, const Findings& findings) {
  HeatTable table = heatOf(grid, findings.criterion, {findings.standard, findings.chance});
  table.title = titleWithin(QObject::tr("%1 of combined descriptors").arg(table.valueTitle),
                            findings.testbed->benchmark);
  table.rowTitle = QObject::tr("Combination");
  table.columns[0] = {QObject::tr("BEST"),
                      QObject::tr("Each descriptor under its own best measure, picked on the very "
                                  "queries that are then scored, as in the paper")};
  table.columns[1] = {QObject::tr("CV"),
                      QObject::tr("BEST, cross-validated: each class is scored with measures that were "
                                  "picked on other classes")};
  for (std::size_t i = bestColumns.size(); i < grid.columns.size(); ++i)
    table.columns[i].hint = measureHint(grid.columns[i]);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (grid.cells[i].evaluation)
      table.cells[i].note.prepend(toQString(methodName(grid.cells[i].method)) + '\n');
  }
  return table;
}

}  // namespace

FusionGridView::FusionGridView(Experiment& experiment)
    : FindingsView(experiment), heatmap_(new Heatmap), source_(newPicker("source", tr("Descriptors"), 19)) {
  heatmap_->setObjectName("fusions");
  heatmap_->setPlaceholder(tr("Combining descriptors"));
  connect(&job(), &Job::idle, heatmap_, [this] { heatmap_->setPlaceholder({}); });
  source_->addItems({tr("Gregor's Fig. 2"), tr("My combination's descriptors")});
  auto* panel = new ResultPanel(heatmap_);
  panel->addControl(source_);
  panel->addControl(newColouringPicker(*heatmap_, Colouring::RankInRow));
  view_ = showWithProgress(panel, tr("Combining descriptors"));

  connect(source_, &QComboBox::activated, this, &LazyView::invalidate);
  connect(heatmap_, &Heatmap::selectionChanged, this, [this](const QList<CellIndex>& cells) {
    if (cells.isEmpty()) return;
    const Outcome& outcome = grid_.row(cells.last().row)[cells.last().column];
    if (outcome.evaluation) Q_EMIT picked(outcome.method);
  });
  connect(heatmap_, &Heatmap::opened, this, [this, &experiment](CellIndex cell) {
    const Outcome& outcome = grid_.row(cell.row)[cell.column];
    if (outcome.evaluation) experiment.go({EvaluatePlace::Page::Classes, {outcome.method}});
  });
  // Trying again must not be taken for a request that has been answered.
  connect(&job(), &Job::failed, this, [this] { request_ = {}; });
  connect(&job(), &Job::cancelled, this, [this] { request_ = {}; });
}

void FusionGridView::setCombination(const Method& method) {
  const bool picked = std::ranges::count(grid_.cells, method, &Outcome::method) > 0;
  // A cell of the table must not narrow the table down to its own descriptors.
  if (!picked || combination_.terms.empty()) basis_ = method;
  combination_ = method;
  showSelection();
  if (wantedAxes() != request_.axes || method.normalization != request_.normalization) invalidate();
}

GridAxes FusionGridView::wantedAxes() const {
  GridAxes axes = gregorFusionAxes();
  if (source_->currentIndex() == 0) return axes;
  axes.descriptors.clear();
  for (const TermSpec& term : basis_.terms) {
    const std::string name = descriptorName(term);
    if (!term.measure.empty() && std::ranges::count(axes.descriptors, name) == 0)
      axes.descriptors.push_back(name);
  }
  return axes;
}

void FusionGridView::present(const Findings& findings) {
  const Criterion criterion = findings.criterion;
  const Request request{findings.testbed, wantedAxes(), combination_.normalization, criterion.score,
                        criterion.averaging};
  if (std::exchange(request_, request) == request) return;
  job().start(
      [this, request, findings](const JobContext& job) {
        Grid grid = fusionLayout(request.axes);
        QElapsedTimer sinceShown;
        const auto show = [&] {
          job.post([this, grid, table = fusionHeat(grid, findings)] { showGrid(grid, table); });
          sinceShown.start();
        };
        sinceShown.start();
        grid = evaluateFusions(request.axes, request.testbed->benchmark,
                               {request.normalization, findings.criterion}, job,
                               [&](std::size_t index, const Outcome& outcome) {
                                 grid.cells[index] = outcome;
                                 if (sinceShown.hasExpired(redrawMilliseconds)) show();
                               });
        show();
      },
      [] {});
}

void FusionGridView::showGrid(const Grid& grid, HeatTable table) {
  grid_ = grid;
  heatmap_->setTable(std::move(table));
  view_->showContent();
  showSelection();
}

void FusionGridView::showSelection() {
  QList<CellIndex> cells;
  for (int i = 0; i < std::ssize(grid_.cells); ++i) {
    const int columns = static_cast<int>(grid_.columns.size());
    if (grid_.cells[i].evaluation && grid_.cells[i].method == combination_)
      cells.append({i / columns, i % columns});
  }
  heatmap_->setSelection(cells);
}

}  // namespace likeness
