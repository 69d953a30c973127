#include "widgets/study/score_table.h"

#include <QObject>

#include "core/evaluation/statistics.h"
#include "core/evaluation/study/cells.h"
#include "widgets/charts/result_table.h"
#include "widgets/ui/strings.h"

namespace likeness {

Outcome chanceOutcome(const Benchmark& benchmark) {
  return {
      .method = {},
      .evaluation = std::make_shared<const Evaluation>(evaluateChance(benchmark.labels, benchmark.protocol)),
      .name = QObject::tr("Random").toStdString()};
}

Outcome withinClass(Outcome outcome, const Labels& labels, std::optional<std::size_t> onlyClass) {
  if (!onlyClass || !outcome.evaluation) return outcome;
  const Labels::Class& group = labels.classes()[*onlyClass];
  const auto queries = std::span(outcome.evaluation->queries).subspan(group.firstQuery, group.members.size());
  outcome.evaluation = std::make_shared<const Evaluation>(Evaluation{
      {queries.begin(), queries.end()}, {outcome.evaluation->classes[*onlyClass]}, {queries.size()}});
  return outcome;
}

QString titleWithin(const QString& title, const Benchmark& benchmark, std::optional<std::size_t> onlyClass) {
  const QString named =
      onlyClass ? QObject::tr("%1: %2").arg(title, toQString(benchmark.labels.classes()[*onlyClass].name))
                : title;
  return benchmark.protocol == Protocol::Psb ? named : QObject::tr("%1 (Goodall's protocol)").arg(named);
}

Table scoreTable(std::span<const Outcome> outcomes, Averaging averaging, const Progress& progress) {
  Table table{.title = QObject::tr("Scores, with 95% confidence intervals").toStdString(),
              .columns = {tables::methodColumn()}};
  for (const Column& score : tables::scoreColumns()) {
    table.columns.insert(table.columns.end(), {score, {score.id + "_low"}, {score.id + "_high"}});
  }
  for (const Outcome& outcome : outcomes) {
    progress.check();
    tables::Row& row = table.rows.emplace_back(table.columns.size());
    row[0] = outcome.name;
    if (!outcome.evaluation) {
      row[1] = QObject::tr("Not applicable").toStdString();
      continue;
    }
    const Scores scores = outcome.evaluation->overall(averaging).scores;
    for (std::size_t i = 0; i < allScores.size(); ++i) row[1 + 3 * i] = tables::number(scores.values[i]);
    if (outcome.method.terms.empty()) continue;  // Random is an expectation, not a sample.
    const ByScore<Interval> intervals = confidenceIntervals(*outcome.evaluation, averaging);
    for (std::size_t i = 0; i < allScores.size(); ++i) {
      row[2 + 3 * i] = tables::number(intervals.values[i].low);
      row[3 + 3 * i] = tables::number(intervals.values[i].high);
    }
  }
  return table;
}

ResultTable* newScoreView() {
  auto* view = new ResultTable;
  for (const Score score : allScores) {
    view->explain(std::string(scoreId(score)),
                  toQString(scoreName(score)) + '\n' + toQString(scoreExplanation(score)));
  }
  return view;
}

double widened(float score) {
  return std::get<double>(tables::number(score));
}

QString criterionName(Criterion criterion) {
  const QString name = toQString(scoreName(criterion.score));
  return criterion.averaging == Averaging::ByQuery ? name : QObject::tr("%1 by class").arg(name);
}

}  // namespace likeness
