#include "widgets/correlate/correlate_workspace.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include "widgets/correlate/lineup_panel.h"
#include "widgets/correlate/overview.h"
#include "widgets/correlate/tile_view.h"
#include "widgets/state/app_state.h"
#include "widgets/study/bench.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"

namespace likeness {

CorrelateWorkspace::CorrelateWorkspace(AppState& state)
    : bench_(Bench::of(state)),
      panel_(new LineupPanel(*bench_)),
      overview_(new Overview),
      tile_(new TileView(state)),
      stack_(new QStackedWidget) {
  stack_->addWidget(overview_);
  stack_->addWidget(tile_);
  auto* content = new QWidget;
  QBoxLayout* row = ui::row(content, 0, 0);
  row->addWidget(panel_);
  row->addWidget(stack_, 1);
  auto* gate = new StateView(content);
  ui::column(this)->addWidget(gate);
  bench_->guard(*gate);

  const auto compare = [this] {
    if (!bench_->testbed()) return;
    overview_->setLineup(panel_->lineup());
    requestTile();
  };
  connect(panel_, &LineupPanel::changed, this, compare);
  connect(panel_, &LineupPanel::methodsEdited, this, [this] { go({}); });
  connect(overview_, &Overview::opened, this,
          [this](const Method& down, const Method& across) { go({std::pair(down, across)}); });
  connect(tile_, &TileView::closed, this, [this] { go({}); });
  connect(tile_, &TileView::brushed, this, [this, &state](const QRect& ranks) {
    showPlace({place_.tile, ranks});
    state.navigation().amend(QVariant::fromValue(place_));
  });
  compare();
}

CorrelateWorkspace::~CorrelateWorkspace() {
  // The views refer to the bench, which as a member would go before they do.
  delete findChild<StateView*>({}, Qt::FindDirectChildrenOnly);
}

void CorrelateWorkspace::arrive(const QVariant& detail) {
  showPlace(detail.value<CorrelatePlace>());
}

void CorrelateWorkspace::go(const CorrelatePlace& place) {
  if (place == place_) return;
  bench_->state().navigation().record(QVariant::fromValue(place));
  showPlace(place);
}

void CorrelateWorkspace::showPlace(const CorrelatePlace& place) {
  if (std::exchange(place_, place).tile != place.tile) requestTile();
  tile_->setBrush(place_.brush);
  stack_->setCurrentWidget(place_.tile ? static_cast<QWidget*>(tile_) : overview_);
}

void CorrelateWorkspace::requestTile() {
  if (place_.tile && bench_->testbed())
    tile_->setTile(panel_->lineup(), place_.tile->first, place_.tile->second);
}

}  // namespace likeness
