#include "widgets/evaluate/evaluate_workspace.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "widgets/evaluate/classes_page.h"
#include "widgets/evaluate/confusion_page.h"
#include "widgets/evaluate/fusion_page.h"
#include "widgets/evaluate/queries_page.h"
#include "widgets/evaluate/scores_page.h"
#include "widgets/evaluate/tiers_view.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

using Page = EvaluatePlace::Page;

/// Runs the experiment only while it can be seen, so that relabelling in Explore starts no study.
class Runner final : public LazyView {
public:
  explicit Runner(Experiment& experiment) : experiment_(experiment) {
    connect(&experiment, &Experiment::outdated, this, &LazyView::invalidate);
  }

private:
  void refresh() override { experiment_.run(); }

  Experiment& experiment_;
};

}  // namespace

EvaluateWorkspace::EvaluateWorkspace(AppState& state)
    : experiment_(state, this),
      tabs_(new QTabBar),
      setupButton_(ui::toolButton("sliders", tr("Show the set-up"))),
      stack_(new QStackedWidget) {
  auto* content = new Runner(experiment_);
  QBoxLayout* column = ui::column(content, 0, 0);
  column->addLayout(newBar());
  column->addWidget(ui::rule());
  column->addWidget(stack_, 1);
  auto* gate = new StateView(content);
  ui::column(this)->addWidget(gate);
  experiment_.bench().guard(*gate);
  connect(&experiment_, &Experiment::focusChanged, this, &EvaluateWorkspace::showPage);
  showPage();
}

EvaluateWorkspace::~EvaluateWorkspace() {
  // The views refer to the experiment, which as a member would go before they do.
  delete findChild<StateView*>({}, Qt::FindDirectChildrenOnly);
}

QLayout* EvaluateWorkspace::newBar() {
  tabs_->setObjectName("pages");
  tabs_->setAccessibleName(tr("Pages"));
  for (const QString& name :
       {tr("Scores"), tr("Classes"), tr("Confusion"), tr("Tier image"), tr("Queries"), tr("Fusion")}) {
    tabs_->addTab(name);
  }
  connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
    EvaluatePlace place = experiment_.place();
    place.page = static_cast<Page>(index);
    experiment_.go(place);
  });
  setupButton_->setCheckable(true);
  setupButton_->setChecked(true);

  QComboBox* score = newPicker("score", tr("Score"), 17);
  for (const Score entry : allScores)
    addChoice(*score, toQString(scoreName(entry)), {}, toQString(scoreExplanation(entry)));
  score->setCurrentIndex(static_cast<int>(Criterion().score));
  QComboBox* averaging = newPicker("averaging", tr("Averaging"), 13);
  addChoice(*averaging, tr("Mean over queries"), {},
            tr("Every query counts the same, so large classes weigh more."));
  addChoice(*averaging, tr("Mean over classes"), {}, tr("Every class counts the same, whatever its size."));
  for (const QComboBox* picker : {score, averaging}) {
    connect(picker, &QComboBox::activated, this, [this, score, averaging] {
      experiment_.setCriterion(
          {static_cast<Score>(score->currentIndex()), static_cast<Averaging>(averaging->currentIndex())});
    });
  }

  QBoxLayout* bar = ui::row();
  bar->setContentsMargins(theme::gap, 0, theme::gap, 0);
  bar->addWidget(setupButton_);
  bar->addWidget(tabs_);
  bar->addStretch();
  bar->addWidget(score);
  bar->addWidget(averaging);
  return bar;
}

QWidget* EvaluateWorkspace::newPage(Page page) {
  switch (page) {
    case Page::Classes: return new ClassesPage(experiment_);
    case Page::Confusion: return new ConfusionPage(experiment_);
    case Page::Tiers:
      return newSplitter(Qt::Horizontal, new TiersView(experiment_, 0), 1, new TiersView(experiment_, 1), 1);
    case Page::Queries: return new QueriesPage(experiment_);
    case Page::Fusion: return new FusionPage(experiment_);
    case Page::Overall: break;
  }
  auto* scores = new ScoresPage(experiment_);
  connect(setupButton_, &QToolButton::toggled, scores, &ScoresPage::setSetupVisible);
  return scores;
}

void EvaluateWorkspace::showPage() {
  const Page page = experiment_.place().page;
  if (!pages_.contains(page)) stack_->addWidget(pages_[page] = newPage(page));
  stack_->setCurrentWidget(pages_[page]);
  tabs_->setCurrentIndex(static_cast<int>(page));
  setupButton_->setEnabled(page == Page::Overall);
}

void EvaluateWorkspace::arrive(const QVariant& detail) {
  experiment_.arrive(detail.value<EvaluatePlace>());
}

}  // namespace likeness
