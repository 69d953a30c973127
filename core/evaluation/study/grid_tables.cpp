// Descriptors against measures, and what the papers ask of that grid.

#include <algorithm>
#include <map>

#include "core/descriptors/descriptor.h"
#include "core/evaluation/cross_validation.h"
#include "core/evaluation/standings.h"
#include "core/evaluation/statistics.h"
#include "core/evaluation/study/cells.h"
#include "core/evaluation/study/tables.h"

namespace likeness::tables {

Table grid(const Inquiry& inquiry) {
  const Study& study = inquiry.study;
  const Text title = study.id == "gregor" ? Text::tr("%1 by descriptor and measure, as in Gregor's Fig. 1")
                                          : Text::tr("%1 by descriptor and measure");
  return gridTable(inquiry.grid(study.grid), study.criterion, title, descriptorColumn());
}

Table significance(const Inquiry& inquiry) {
  const Grid scores = inquiry.grid(inquiry.study.grid);
  const Criterion criterion = inquiry.study.criterion;
  Table table{.title = Text::tr("%1: corrected p-value of each measure against its row's best")
                           .arg(scoreName(criterion.score))
                           .str(),
              .columns = joined({descriptorColumn()}, columnsNamed(scores.columns))};
  for (std::size_t index = 0; index < scores.rows.size(); ++index) {
    Row& row = table.rows.emplace_back(Row{scores.rows[index]});
    std::ranges::transform(testAgainstBest(scores.row(index), criterion), std::back_inserter(row), number);
  }
  return table;
}

Table standings(const Inquiry& inquiry) {
  const Grid cases = inquiry.cases();
  const Criterion criterion = inquiry.study.criterion;
  Table table{
      .title = Text::tr("%1: how the measures stand").arg(scoreName(criterion.score)).str(),
      .columns = joined({column("measure", Text::tr("Measure")), column("mean", Text::tr("Mean")),
                         column("wins", Text::tr("Wins"), 0), column("top_three", Text::tr("Top 3"), 0)},
                        columnsNamed(cases.columns, 0)),
      .note = Text::tr("Each descriptor on each collection is one case. A measure's column counts the "
                       "cases in which the row's measure beats it.")
                  .str()};
  const std::vector<Standing> all = standingsOf(cases, criterion);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const auto& [mean, wins, topThree, pairwiseWins] = all[index];
    Row& row =
        table.rows.emplace_back(Row{cases.columns[index], number(mean), number(wins), number(topThree)});
    for (std::size_t other = 0; other < all.size(); ++other)
      row.push_back(other == index ? Cell() : number(pairwiseWins[other]));
  }
  return table;
}

Table families(const Inquiry& inquiry) {
  const Grid cases = inquiry.cases();
  std::map<std::string_view, Grid> byFamily;
  for (std::size_t index = 0; index < cases.rows.size(); ++index) {
    const Descriptor* builtIn = findDescriptor(parseDescriptor(cases.rows[index]).descriptor);
    Grid& family = byFamily[builtIn ? familyId(builtIn->family) : "imported"];
    family.columns = cases.columns;
    family.rows.push_back(cases.rows[index]);
    std::ranges::copy(cases.row(index), std::back_inserter(family.cells));
  }

  const Criterion criterion = inquiry.study.criterion;
  Table table{
      .title = Text::tr("%1: mean over each family of descriptors").arg(scoreName(criterion.score)).str(),
      .columns = joined({column("family", Text::tr("Family"))}, columnsNamed(cases.columns)),
      .emphasis = Table::Emphasis::BestInRow};
  for (const auto& [id, family] : byFamily) {
    Row& row = table.rows.emplace_back(Row{std::string(id)});
    for (const Standing& standing : standingsOf(family, criterion)) row.push_back(number(standing.mean));
  }
  return table;
}

Table classBest(const Inquiry& inquiry) {
  const std::vector<Outcome> cells = inquiry.grid(inquiry.study.grid).cells;
  const Criterion criterion = inquiry.study.criterion;
  Table table{
      .title = Text::tr("%1: the best method for each class").arg(scoreName(criterion.score)).str(),
      .columns = {classColumn(), methodColumn(), column("picked", Text::tr("As picked")),
                  column("held_out", Text::tr("Held out")), column("overall_best", Text::tr("Overall best"))},
      .note = Text::tr("\"Held out\" scores each query with the method that is best on its classmates. "
                       "The last row is the mean, and names the method that is best overall.")
                  .str()};
  const std::optional<std::size_t> best = bestOf(cells, criterion);
  if (!best) return table;

  const Evaluation& overall = *cells[*best].evaluation;
  const std::vector<ClassChoice> choices = bestForEachClass(cells, criterion.score);
  Eigen::Array3d sums = Eigen::Array3d::Zero();  // Weight, as picked, held out.
  for (std::size_t group = 0; group < choices.size(); ++group) {
    const auto& [outcome, picked, heldOut] = choices[group];
    table.rows.push_back({inquiry.labels().classes()[group].name, cells[outcome].name, number(picked),
                          number(heldOut), number(overall.classes[group].scores[criterion.score])});
    const double weight = criterion.averaging == Averaging::ByQuery ? overall.classSizes[group] : 1;
    sums += weight * Eigen::Array3d(1, picked, heldOut);
  }
  table.rows.push_back({Cell(), cells[*best].name, number(sums[1] / sums[0]), number(sums[2] / sums[0]),
                        number(criterion.of(cells[*best]))});
  return table;
}

Table sweep(const Inquiry& inquiry) {
  Grid swept = sweepLayout(inquiry.study);
  std::vector<Method> methods(swept.cells.size());
  std::ranges::transform(swept.cells, methods.begin(), &Outcome::method);
  swept.cells = inquiry.outcomes(methods);
  for (std::string& value : swept.columns) value.insert(0, inquiry.study.sweep.parameter + "=");
  return gridTable(swept, inquiry.study.criterion, Text::tr("%1 as one parameter changes"), methodColumn());
}

}  // namespace likeness::tables
