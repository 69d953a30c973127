// The overall scores of methods, and how sure they are.

#include <algorithm>
#include <set>

#include "core/evaluation/standings.h"
#include "core/evaluation/statistics.h"
#include "core/evaluation/study/cells.h"
#include "core/evaluation/study/tables.h"

namespace likeness::tables {
namespace {

Table scoresOf(const std::vector<Outcome>& outcomes, Averaging averaging) {
  Table table{.columns = joined({methodColumn()}, scoreColumns()),
              .emphasis = outcomes.size() > 1 ? Table::Emphasis::BestInColumn : Table::Emphasis::None};
  const bool explained = !std::ranges::all_of(outcomes, &std::string::empty, &Outcome::reason);
  if (explained) table.columns.push_back(column("not_applicable", Text::tr("Not applicable")));
  for (const Outcome& outcome : outcomes) {
    Row& row = table.rows.emplace_back(joined(Row{outcome.name}, scoreCells(outcome, averaging)));
    if (explained) row.push_back(outcome.reason.empty() ? Cell() : outcome.reason);
  }
  return table;
}

/// In the manner of Goodall's tables.
Table comparison(const Inquiry& inquiry, const GridAxes& axes, const Text& title) {
  const std::vector<Outcome> outcomes = inquiry.grid(axes).cells;
  const std::vector<float> shares = shareOfClasses(outcomes);
  Table table = scoresOf(joined(outcomes, {inquiry.chance()}), inquiry.study.criterion.averaging);
  table.title = title.str();
  table.columns.push_back(column("percent_of_classes", Text::tr("% of classes"), 1));
  for (std::size_t i = 0; i < table.rows.size(); ++i)
    table.rows[i].push_back(i < shares.size() && outcomes[i].evaluation ? number(100.0 * shares[i]) : Cell());
  return table;
}

}  // namespace

Table results(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  std::vector<Outcome> all;
  if (!study.grid.descriptors.empty()) all = inquiry.grid(study.grid).cells;
  all = joined(all, inquiry.detailed());
  if (std::ranges::count(study.tables, "fusions") > 0) {
    // A cross-validated cell belongs to no one method, and comes after the cell whose name it bears.
    all = joined(all, inquiry.fusions().cells);
  }
  if (study.random) all.push_back(inquiry.chance());

  std::set<std::string> names;
  std::vector<Outcome> distinct;
  for (const Outcome& outcome : all)
    if (names.insert(outcome.name).second) distinct.push_back(outcome);
  Table table = scoresOf(distinct, study.criterion.averaging);
  table.title = Text::tr("Scores").str();
  return table;
}

Table descriptors(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  return comparison(inquiry, {study.grid.descriptors, {study.referenceMeasure}},
                    Text::tr("Descriptors under %1, as in Goodall's Table 2").arg(study.referenceMeasure));
}

Table measures(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  return comparison(inquiry, {{study.referenceDescriptor}, study.grid.measures},
                    Text::tr("Measures on %1, as in Goodall's Table 4").arg(study.referenceDescriptor));
}

Table intervals(const Inquiry& inquiry) {
  const Averaging averaging = inquiry.study.criterion.averaging;
  Table table{
      .title = Text::tr("95% bootstrap confidence intervals").str(),
      .columns = {methodColumn(), column("score", Text::tr("Score")), column("mean", Text::tr("Mean")),
                  column("low", Text::tr("Low")), column("high", Text::tr("High"))}};
  for (const Outcome& outcome : inquiry.applicable()) {
    inquiry.progress.check();
    const Scores means = outcome.evaluation->overall(averaging).scores;
    const ByScore<Interval> bounds = confidenceIntervals(*outcome.evaluation, averaging);
    for (const Score score : allScores) {
      table.rows.push_back({outcome.name, std::string(scoreId(score)), number(means[score]),
                            number(bounds[score].low), number(bounds[score].high)});
    }
  }
  return table;
}

Table tests(const Inquiry& inquiry) {
  const Criterion criterion = inquiry.study.criterion;
  Table table{.title = Text::tr("%1: paired t-tests").arg(scoreName(criterion.score)).str(),
              .columns = {methodColumn(), column("other", Text::tr("Against")),
                          column("difference", Text::tr("Difference"), 4), column("p", Text::tr("p"), 4),
                          column("corrected_p", Text::tr("Corrected p"), 4)},
              .note = Text::tr("Holm's correction covers all the pairs.").str()};
  const std::vector<Outcome> outcomes = inquiry.applicable();
  for (const auto& [first, second, p, corrected] : testAllPairs(outcomes, criterion)) {
    table.rows.push_back({outcomes[first].name, outcomes[second].name,
                          number(criterion.of(outcomes[first]) - criterion.of(outcomes[second])), p,
                          corrected});
  }
  return table;
}

Table curves(const Inquiry& inquiry) {
  Table table{.title = Text::tr("Precision at each level of recall").str(),
              .columns = joined({methodColumn()}, curveColumns())};
  std::vector<Outcome> outcomes = inquiry.applicable();
  if (inquiry.study.random) outcomes.push_back(inquiry.chance());
  for (const Outcome& outcome : outcomes) {
    const Curve curve = outcome.evaluation->overall(inquiry.study.criterion.averaging).curve;
    table.rows.push_back(joined(Row{outcome.name}, curveCells(curve)));
  }
  return table;
}

}  // namespace likeness::tables
