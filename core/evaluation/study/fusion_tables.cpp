// Whether, and how, distances are best combined.

#include <algorithm>

#include "core/evaluation/cross_validation.h"
#include "core/evaluation/standings.h"
#include "core/evaluation/statistics.h"
#include "core/evaluation/study/cells.h"
#include "core/evaluation/study/tables.h"

namespace likeness::tables {
namespace {

/// Those of `measures` that are among `preferred`, or all if under two are.
std::vector<std::string> fewOf(const std::vector<std::string>& measures,
                               const std::vector<std::string>& preferred) {
  std::vector<std::string> few = measures;
  std::erase_if(few, [&](const std::string& id) { return std::ranges::count(preferred, id) == 0; });
  return few.size() < 2 ? measures : few;
}

std::vector<Method> pairsOf(std::span<const Outcome> singles, Normalization normalization) {
  std::vector<Method> pairs;
  for (std::size_t i = 0; i < singles.size(); ++i)
    for (std::size_t j = i + 1; j < singles.size(); ++j)
      pairs.push_back({joined(singles[i].method.terms, singles[j].method.terms), normalization,
                       singles[i].method.rerank});
  return pairs;
}

}  // namespace

Table fusions(const Inquiry& inquiry) {
  Table table = gridTable(inquiry.fusions(), inquiry.study.criterion,
                          Text::tr("%1 of fused descriptors, as in Gregor's Fig. 2"),
                          column("descriptors", Text::tr("Descriptors")), 4);
  table.note = Text::tr(
                   "Under \"best\" each descriptor has its own best measure, picked on the queries that are "
                   "scored. Under \"best-cv\" it is picked on other classes.")
                   .str();
  return table;
}

Table normalizations(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  const GridAxes axes{study.fusions.descriptors, fewOf(study.fusions.measures, {"l1", "l2", "chi2", "kl"})};
  Table table{
      .title =
          Text::tr("%1: mean over the fusions, by normalisation").arg(scoreName(study.criterion.score)).str(),
      .columns = joined({column("normalization", Text::tr("Normalisation"))}, columnsNamed(axes.measures, 4)),
      .emphasis = Table::Emphasis::BestInColumn};
  for (const std::string_view id : normalizationIds) {
    const Grid fused{fusionLayout(axes).rows, axes.measures,
                     inquiry.outcomes(fusionsOf(axes, parseNormalization(id)))};
    Row& row = table.rows.emplace_back(Row{std::string(id)});
    for (const Standing& standing : standingsOf(fused, study.criterion)) row.push_back(number(standing.mean));
  }
  return table;
}

Table measureFusions(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  const Criterion criterion = study.criterion;
  // One measure of each kind that does well alone.
  const Grid singles = inquiry.grid(
      {study.grid.descriptors, fewOf(study.grid.measures, {"l1", "l2", "l0.3", "chi2", "jd", "qc"})});
  Table table{
      .title = Text::tr("%1 of two measures fused over one descriptor").arg(scoreName(criterion.score)).str(),
      .columns = {descriptorColumn(), column("best_pair", Text::tr("Best pair")),
                  column("one", Text::tr("One measure"), 4), column("two", Text::tr("Two"), 4),
                  column("gain", Text::tr("Gain"), 4), column("corrected_p", Text::tr("Corrected p"), 4)},
      .note = Text::tr("Each class is scored with the measure, and the pair, that is best on other classes.")
                  .str()};

  std::vector<double> pValues;
  for (std::size_t index = 0; index < singles.rows.size(); ++index) {
    const Outcome one = crossValidatedBest(singles.row(index), criterion);
    const Outcome two =
        crossValidatedBest(inquiry.outcomes(pairsOf(singles.row(index), study.normalization)), criterion);
    if (!one.evaluation || !two.evaluation) continue;
    table.rows.push_back({singles.rows[index],
                          two.method.terms[0].measure + "+" + two.method.terms[1].measure,
                          number(criterion.of(one)), number(criterion.of(two)),
                          number(criterion.of(two) - criterion.of(one))});
    pValues.push_back(pairedTest(one.evaluation->values(criterion.score, criterion.averaging),
                                 two.evaluation->values(criterion.score, criterion.averaging)));
  }
  pValues = holmCorrected(pValues);
  for (std::size_t i = 0; i < pValues.size(); ++i) table.rows[i].emplace_back(pValues[i]);
  return table;
}

Table bestFusion(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  const std::vector<Method> candidates = joined(methodsOf(study.grid), study.methods);
  const auto [chosen, heldOut] = searchFusion(candidates, inquiry.subject().benchmark,
                                              {study.normalization, study.criterion}, inquiry.progress);
  const Averaging averaging = study.criterion.averaging;
  return {.title = Text::tr("The best combination found").str(),
          .columns = joined({methodColumn(), column("scored_on", Text::tr("Scored on"))}, scoreColumns()),
          .rows = {joined(Row{chosen.name, "held-out"}, scoreCells(heldOut.overall(averaging).scores)),
                   joined(Row{chosen.name, "training"}, scoreCells(chosen, averaging))},
          .note = Text::tr(
                      "Expect the held-out scores: there, each class is scored with the combination that the "
                      "search chose without it.")
                      .str()};
}

}  // namespace likeness::tables
