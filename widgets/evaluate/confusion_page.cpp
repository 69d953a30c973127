#include "widgets/evaluate/confusion_page.h"

#include <QCheckBox>
#include <QSplitter>
#include <algorithm>

#include "core/evaluation/failures.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// The matrix grows with their square. The list beside it covers them all.
constexpr std::size_t mostClassesInMatrix = 250;

/// A table, and the label of the class in each of its rows.
template <class Contents>
struct ByClass {
  Contents table;
  std::vector<std::string> labels;
};

/// The last column of a confusion matrix holds the distractors.
QString nameOfColumn(const Labels& labels, std::size_t column) {
  return column < labels.classes().size() ? toQString(labels.classes()[column].name)
                                          : QObject::tr("(no class)");
}

ByClass<HeatTable> matrixOf(const Matrix& confusion, const Outcome& outcome, const Labels& labels) {
  ByClass<HeatTable> result;
  HeatTable& table = result.table;
  table.title = QObject::tr("What %1 finds for each class").arg(toQString(outcome.name));
  table.rowTitle = QObject::tr("Class of the query");
  table.columnTitle = QObject::tr("Class of the result");
  table.valueTitle = QObject::tr("Share of the first tier");
  table.decimals = 2;
  table.sparse = true;
  std::vector<std::size_t> rows = worstClasses(*outcome.evaluation, Score::FirstTier);
  if (rows.size() > mostClassesInMatrix) {
    rows.resize(mostClassesInMatrix);
    table.title = QObject::tr("%1 (the worst %2)").arg(table.title, QString::number(rows.size()));
  }
  // In the order of their labels, related classes are neighbours.
  std::ranges::sort(rows);
  std::vector<std::size_t> columns = rows;
  if (labels.queries().size() < labels.size()) columns.push_back(labels.classes().size());
  for (const std::size_t column : columns) table.columns.append({nameOfColumn(labels, column)});
  for (const std::size_t row : rows) {
    result.labels.push_back(labels.classes()[row].label);
    table.rows.append({nameOfColumn(labels, row), toQString(result.labels.back())});
    for (const std::size_t column : columns) table.cells.append(HeatCell{widened(confusion(row, column))});
  }
  return result;
}

ByClass<Table> mistakesOf(const Matrix& confusion, const Outcome& outcome, const Labels& labels) {
  const auto column = [](const char* id, const QString& title) { return Column{id, title.toStdString(), 2}; };
  ByClass<Table> result{
      {.title = QObject::tr("Classes, worst first").toStdString(),
       .columns = {column("class", QObject::tr("Class")), column("right", QObject::tr("Right")),
                   column("mistaken_for", QObject::tr("Most mistaken for")),
                   column("share", QObject::tr("Share"))}},
      {}};
  for (const std::size_t row : worstClasses(*outcome.evaluation, Score::FirstTier)) {
    Eigen::RowVectorXf others = confusion.row(row);
    const float right = std::exchange(others[row], 0);
    Eigen::Index worst = 0;
    const float share = others.maxCoeff(&worst);
    result.labels.push_back(labels.classes()[row].label);
    result.table.rows.push_back({labels.classes()[row].name, widened(right),
                                 share > 0 ? Cell(nameOfColumn(labels, worst).toStdString()) : Cell(),
                                 widened(share)});
  }
  return result;
}

}  // namespace

ConfusionPage::ConfusionPage(Experiment& experiment)
    : FindingsView(experiment), matrix_(new Heatmap(Heatmap::Click::Opens)), mistakes_(new ResultTable) {
  matrix_->setObjectName("confusion");
  mistakes_->setObjectName("mistakes");
  mistakes_->explain("right", tr("The share of its queries' first tiers that is of the class itself."));
  mistakes_->explain(
      "share",
      tr("The share of its queries' first tiers that is of the class that it is most mistaken for."));
  matrix_->setColouring(Colouring::Value);
  auto* panel = new ResultPanel(matrix_);
  panel->addControl(newZoomBox(matrix_));
  panel->addControl(newMethodPicker(0));
  showWithProgress(newSplitter(Qt::Horizontal, panel, 65, new ResultPanel(mistakes_), 35),
                   tr("Finding mistakes"));

  const auto open = [&experiment](const std::string& label) {
    experiment.go({EvaluatePlace::Page::Queries, experiment.place().methods, label});
  };
  connect(matrix_, &Heatmap::opened, this, [this, open](CellIndex cell) { open(matrixLabels_[cell.row]); });
  connect(mistakes_, &ResultTable::opened, this,
          [this, open](std::size_t row) { open(mistakeLabels_[row]); });
}

void ConfusionPage::present(const Findings& findings) {
  job().start(
      [testbed = findings.testbed, outcome = findings.compared().front()](const JobContext& job) {
        const Matrix confusion =
            findFailures(distancesOf(outcome.method, *testbed->collection, job), testbed->labels(), job)
                .confusion;
        return std::pair(matrixOf(confusion, outcome, testbed->labels()),
                         mistakesOf(confusion, outcome, testbed->labels()));
      },
      [this](std::pair<ByClass<HeatTable>, ByClass<Table>> result) {
        matrixLabels_ = std::move(result.first.labels);
        mistakeLabels_ = std::move(result.second.labels);
        matrix_->setTable(std::move(result.first.table));
        mistakes_->setTable(std::move(result.second.table));
      });
}

}  // namespace likeness
