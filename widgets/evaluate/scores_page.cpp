#include "widgets/evaluate/scores_page.h"

#include <QBoxLayout>
#include <QSplitter>

#include "widgets/evaluate/curve_view.h"
#include "widgets/evaluate/grid_view.h"
#include "widgets/evaluate/setup_panel.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"

namespace likeness {
namespace {

QWidget* newResults(Experiment& experiment) {
  QSplitter* charts =
      newSplitter(Qt::Horizontal, new GridView(experiment), 69, new CurveView(experiment), 31);
  return newSplitter(Qt::Vertical, charts, 78, new ScoreView(experiment), 22);
}

}  // namespace

ScoresPage::ScoresPage(Experiment& experiment)
    : experiment_(experiment),
      setup_(new SetupPanel(experiment)),
      results_(new StateView(newResults(experiment))) {
  QBoxLayout* row = ui::row(this, 0, 0);
  row->addWidget(setup_);
  row->addWidget(results_, 1);
  followResumably(*results_, experiment.job(), tr("Scoring"), [&experiment] { experiment.run(); });
  connect(&experiment, &Experiment::axesChanged, this, &ScoresPage::showState);
  connect(&experiment, &Experiment::gridChanged, this, &ScoresPage::showState);
  showState();
}

void ScoresPage::setSetupVisible(bool visible) {
  setup_->setVisible(visible);
}

void ScoresPage::showState() {
  const GridAxes& axes = experiment_.axes();
  if (!axes.descriptors.empty() && !axes.measures.empty()) {
    results_->showContent();
    return;
  }
  results_->showEmpty(
      {"grid", tr("Compare descriptors and measures"),
       tr("Run one of the studies on the left, or tick at least one descriptor and one measure. Every "
          "model with a class then searches the collection under each pairing."),
       tr("Run the quick study"), [this] { experiment_.setAxes(quickAxes()); }});
}

}  // namespace likeness
