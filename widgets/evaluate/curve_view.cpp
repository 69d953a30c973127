#include "widgets/evaluate/curve_view.h"

#include <QBoxLayout>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "core/evaluation/standings.h"
#include "core/evaluation/study/cells.h"
#include "widgets/charts/line_plot.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// More could not be told apart.
constexpr std::size_t mostCurves = 12;

Series curveOf(const Outcome& outcome, std::optional<std::size_t> onlyClass, Averaging averaging) {
  const Curve curve =
      (onlyClass ? outcome.evaluation->classes[*onlyClass] : outcome.evaluation->overall(averaging)).curve;
  Series series{toQString(outcome.name), {}, outcome.method.terms.empty()};
  for (std::size_t level = 0; level < curve.size(); ++level) {
    if (!std::isnan(curve[level])) series.points.append({widened(recallAt(level)), widened(curve[level])});
  }
  return series;
}

/// Goodall's last column: in how many classes each of the chosen methods is the best of them.
void appendShareOfClasses(Table& table, std::span<const Outcome> chosen) {
  table.columns.push_back({"percent_of_classes", QObject::tr("% of classes").toStdString(), 1});
  const std::vector<float> shares = shareOfClasses(chosen);
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    table.rows[i].push_back(
        tables::number(i < shares.size() && chosen[i].evaluation ? 100 * shares[i] : NAN));
  }
}

}  // namespace

CurveView::CurveView(Experiment& experiment) : FindingsView(experiment), plot_(new LinePlot) {
  auto* panel = new ResultPanel(plot_);
  panel->addControl(newClassPicker());
  ui::column(this)->addWidget(panel);
}

void CurveView::present(const Findings& findings) {
  const auto onlyClass = findings.testbed->classLabelled(experiment().place().classLabel);
  std::vector<Outcome> outcomes = findings.compared();
  // The first place has the first colour, which the default method then keeps whatever is selected.
  const auto standard = std::ranges::find(outcomes, findings.standard.name, &Outcome::name);
  if (standard != outcomes.end()) std::rotate(outcomes.begin(), standard, standard + 1);
  QString title = titleWithin(tr("Precision and recall"), findings.testbed->benchmark, onlyClass);
  if (outcomes.size() > mostCurves) {
    title = tr("%1 (the first %2 of %3)")
                .arg(title, QString::number(mostCurves), QString::number(outcomes.size()));
    outcomes.resize(mostCurves);
  }
  outcomes.push_back(findings.chance);
  Plot plot{title, tr("Recall"), tr("Precision"), {}, {0, 0, 1, 1}};
  for (const Outcome& outcome : outcomes)
    plot.series.append(curveOf(outcome, onlyClass, findings.criterion.averaging));
  plot_->setPlot(std::move(plot));
}

ScoreView::ScoreView(Experiment& experiment) : FindingsView(experiment), table_(newScoreView()) {
  table_->setObjectName("scores");
  table_->explain("percent_of_classes",
                  tr("In how many of the classes it is the best of the selected methods."));
  QToolButton* failures = newLink("failures", tr("See where it fails"));
  auto* panel = new ResultPanel(table_);
  panel->addControl(failures);
  ui::column(this)->addWidget(panel);
  connect(failures, &QToolButton::clicked, this,
          [&experiment] { experiment.go({EvaluatePlace::Page::Classes, experiment.place().methods}); });
  connect(table_, &ResultTable::opened, this, [this, &experiment](std::size_t row) {
    if (row < rows_.size()) experiment.go({EvaluatePlace::Page::Classes, {rows_[row].method}});
  });
}

void ScoreView::present(const Findings& findings) {
  std::vector<Outcome> rows = findings.chosen;
  if (std::ranges::count(rows, findings.standard.name, &Outcome::name) == 0)
    rows.push_back(findings.standard);
  job().start(
      [findings, outcomes = rows, label = experiment().place().classLabel](const JobContext& job) mutable {
        const Testbed& testbed = *findings.testbed;
        const auto onlyClass = testbed.classLabelled(label);
        outcomes.push_back(findings.chance);
        for (Outcome& outcome : outcomes) outcome = withinClass(outcome, testbed.labels(), onlyClass);
        Table table =
            scoreTable(outcomes, onlyClass ? Averaging::ByQuery : findings.criterion.averaging, job);
        table.title = titleWithin(toQString(table.title), testbed.benchmark, onlyClass).toStdString();
        if (findings.chosen.size() > 1 && !onlyClass) appendShareOfClasses(table, findings.chosen);
        return table;
      },
      [this, rows](Table table) {
        rows_ = rows;
        table_->setTable(std::move(table));
      });
}

}  // namespace likeness
