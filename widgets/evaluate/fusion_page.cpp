#include "widgets/evaluate/fusion_page.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

#include "core/base/error.h"
#include "core/library/saved_methods.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/evaluate/combination_form.h"
#include "widgets/evaluate/fusion_grid_view.h"
#include "widgets/state/app_state.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

Method keptCombination(const Bench& bench) {
  try {
    return parseMethod(bench.kept("combination"));
  } catch (const UsageError&) {
    return parseMethod("dbf:l1+dsr:l1+sil:l1");
  }
}

/// The combination, then each of its terms alone.
std::vector<Method> withItsTerms(const Method& combination) {
  std::vector<Method> methods{combination};
  if (combination.terms.size() == 1 && !combination.rerank) return methods;
  for (TermSpec term : combination.terms) {
    term.weight = 1;
    methods.push_back({{term}});
  }
  return methods;
}

}  // namespace

FusionPage::FusionPage(Experiment& experiment)
    : FindingsView(experiment),
      form_(new CombinationForm(experiment.state().collection())),
      grid_(new FusionGridView(experiment)),
      scores_(newScoreView()),
      name_(new QLineEdit) {
  scores_->setObjectName("fusionScores");
  QToolButton* failures = newLink("failures", tr("See where it fails"));
  auto* panel = new ResultPanel(scores_);
  panel->addControl(failures);
  auto* scoring = new StateView(panel);
  scoring->showContent();
  followResumably(*scoring, job(), tr("Scoring"), [this] { invalidate(); });

  results_ = new StateView(newSplitter(Qt::Vertical, grid_, 72, scoring, 28));
  results_->showContent();
  QBoxLayout* row = ui::row(this, 0, 0);
  row->addWidget(newBuilder());
  row->addWidget(results_, 1);

  connect(form_, &CombinationForm::edited, this, &FusionPage::adoptCombination);
  connect(grid_, &FusionGridView::picked, this, &FusionPage::setCombination);
  connect(failures, &QToolButton::clicked, this,
          [this, &experiment] { experiment.go({EvaluatePlace::Page::Classes, {form_->method()}}); });
  connect(scores_, &ResultTable::opened, this, [this, &experiment](std::size_t index) {
    experiment.go({EvaluatePlace::Page::Classes, {rows_[index].method}});
  });
  connect(&experiment.bench(), &Bench::testbedChanged, &search_, &Job::cancel);
  setCombination(keptCombination(experiment.bench()));
}

QWidget* FusionPage::newBuilder() {
  auto* find = new QPushButton(tr("Find the best for this collection"));
  find->setObjectName("findBest");
  find->setToolTip(ui::plainToolTip(
      tr("Tries the descriptors and measures of the set-up, and the default method's shape term.")));
  name_->setObjectName("methodName");
  name_->setPlaceholderText(tr("A name for it"));
  name_->setAccessibleName(tr("Name of the method"));
  QPushButton* use = ui::primaryButton(tr("Use for search"));
  use->setObjectName("useForSearch");

  auto* panel = new QFrame;
  QBoxLayout* column = makeSidePanel(*panel);
  panel->setFixedWidth(300);
  column->addWidget(ui::label(tr("Combination"), theme::Type::Section));
  column->addWidget(form_, 1);
  column->addWidget(find);
  column->addWidget(ui::rule());
  QBoxLayout* saving = ui::row(nullptr, 0, theme::tight);
  saving->addWidget(name_, 1);
  saving->addWidget(use);
  column->addLayout(saving);

  results_->follow(search_, tr("Searching for the best combination"), [this] { findBest(); });
  connect(find, &QPushButton::clicked, this, &FusionPage::findBest);
  connect(use, &QPushButton::clicked, this, &FusionPage::save);
  connect(name_, &QLineEdit::returnPressed, this, &FusionPage::save);
  return panel;
}

void FusionPage::setCombination(const Method& method) {
  form_->setMethod(method);
  adoptCombination();
}

void FusionPage::adoptCombination() {
  experiment().bench().keep("combination", methodName(form_->method()));
  grid_->setCombination(form_->method());
  invalidate();
}

void FusionPage::present(const Findings& findings) {
  const bool found = heldOut_.method == form_->method() && searched_ == findings.testbed;
  job().start(
      [findings, methods = withItsTerms(form_->method()),
       heldOut = found ? heldOut_ : Outcome()](const JobContext& job) {
        std::vector<Outcome> rows = evaluateMethods(methods, findings.testbed->benchmark, job);
        if (methods.front() != findings.standard.method) rows.insert(rows.begin() + 1, findings.standard);
        if (heldOut.evaluation) rows.insert(rows.begin() + 1, heldOut);
        Table table = scoreTable(rows, findings.criterion.averaging, job);
        table.title = titleWithin(toQString(table.title), findings.testbed->benchmark).toStdString();
        return std::pair(table, rows);
      },
      [this](std::pair<Table, std::vector<Outcome>> scored) {
        rows_ = std::move(scored.second);
        scores_->setTable(std::move(scored.first));
      });
}

void FusionPage::findBest() {
  const Findings& findings = experiment().findings();
  if (!findings.testbed) return;
  std::vector<Method> candidates = methodsOf(experiment().axes());
  if (candidates.empty()) candidates = methodsOf(quickAxes());
  candidates.push_back(parseMethod(shapeTermId));
  const FusionOptions options{form_->method().normalization, findings.criterion};
  search_.start(
      [candidates, options, testbed = findings.testbed](const JobContext& job) {
        return searchFusion(candidates, testbed->benchmark, options, job);
      },
      [this, criterion = findings.criterion, testbed = findings.testbed](FusionSearch search) {
        searched_ = testbed;
        heldOut_ = {search.chosen.method,
                    std::make_shared<const Evaluation>(std::move(search.heldOut)),
                    {},
                    tr("… cross-validated").toStdString()};
        setCombination(search.chosen.method);
        results_->banner().showMessage(
            Banner::Kind::Information,
            tr("%1: %L2 on the queries that chose it. Expect %L3 on classes that did not.")
                .arg(criterionName(criterion))
                .arg(criterion.of(search.chosen), 0, 'f', 3)
                .arg(criterion.of(heldOut_), 0, 'f', 3));
      });
}

void FusionPage::save() {
  const QString name = name_->text().trimmed();
  if (name.isEmpty()) {
    results_->banner().showMessage(Banner::Kind::Warning, tr("Type a name for the combination first."));
    name_->setFocus();
    return;
  }
  const QString done =
      experiment().state().savedMethods().contains(name.toStdString())
          ? tr("“%1” now stands for this combination, in Explore and on the command line.")
          : tr("Saved as “%1”. Pick it as the method in Explore, or give its name to --method.");
  experiment().state().change(
      [name, method = form_->method()](Library& library) { saveMethod(library, name.toStdString(), method); },
      this,
      [this, message = done.arg(name)] {
        results_->banner().showMessage(Banner::Kind::Information, message);
      });
}

}  // namespace likeness
