#include "widgets/evaluate/grid_view.h"

#include <QBoxLayout>
#include <algorithm>

#include "widgets/charts/heatmap.h"
#include "widgets/charts/result_panel.h"
#include "widgets/evaluate/grid_heat.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"

namespace likeness {

GridView::GridView(Experiment& experiment) : FindingsView(experiment), heatmap_(new Heatmap) {
  heatmap_->setObjectName("grid");
  auto* panel = new ResultPanel(heatmap_);
  panel->addControl(newColouringPicker(*heatmap_, Colouring::RankInRow));
  ui::column(this)->addWidget(panel);

  connect(&experiment, &Experiment::gridChanged, this, [this] {
    gridChanged_ = true;
    invalidate();
  });
  connect(&job(), &Job::idle, this, &LazyView::invalidate);
  connect(heatmap_, &Heatmap::selectionChanged, this, [this, &experiment](const QList<CellIndex>& cells) {
    EvaluatePlace place{.classLabel = experiment.place().classLabel};
    for (const CellIndex cell : cells) place.methods.push_back(methodAt(cell));
    experiment.amend(place);
  });
  connect(heatmap_, &Heatmap::opened, this, [this, &experiment](CellIndex cell) {
    experiment.go({EvaluatePlace::Page::Classes, {methodAt(cell)}});
  });
}

const Method& GridView::methodAt(CellIndex cell) const {
  return methods_[cell.row * heatmap_->view().table.columns.size() + cell.column];
}

void GridView::present(const Findings& findings) {
  showSelection();
  // Were each batch of cells to cancel the drawing of the last, a busy machine would show none.
  if (job().isRunning() || !std::exchange(gridChanged_, false)) return;
  job().start(
      [findings](const JobContext&) {
        const Grid& grid = findings.grid;
        HeatTable table = heatOf(grid, findings.criterion, {findings.standard, findings.chance});
        table.title = titleWithin(tr("%1 of each descriptor under each measure").arg(table.valueTitle),
                                  findings.testbed->benchmark);
        table.rowTitle = tr("Descriptor");
        for (qsizetype i = 0; i < table.rows.size(); ++i) table.rows[i].hint = descriptorHint(grid.rows[i]);
        for (qsizetype i = 0; i < table.columns.size(); ++i)
          table.columns[i].hint = measureHint(grid.columns[i]);
        return std::pair(table, methodsOf({grid.rows, grid.columns}));
      },
      [this](std::pair<HeatTable, std::vector<Method>> shown) {
        methods_ = std::move(shown.second);
        heatmap_->setTable(std::move(shown.first));
        showSelection();
      });
}

void GridView::showSelection() {
  const int columns = static_cast<int>(heatmap_->view().table.columns.size());
  QList<CellIndex> cells;
  for (const Method& method : experiment().place().methods) {
    const int index = static_cast<int>(std::ranges::find(methods_, method) - methods_.begin());
    if (index < std::ssize(methods_)) cells.append({index / columns, index % columns});
  }
  heatmap_->setSelection(cells);
}

}  // namespace likeness
