// Single classes, queries and ranks, which belong to one collection and cannot be pooled.

#include <algorithm>

#include "core/evaluation/failures.h"
#include "core/evaluation/study/cells.h"
#include "core/evaluation/study/tables.h"

namespace likeness::tables {
namespace {

/// A row for each method and class, ending in what `cellsOf` makes of the class's performance.
Table byClass(const Inquiry& inquiry, const Text& title, const Columns& columns,
              const std::function<Row(const Performance&)>& cellsOf) {
  Table table{
      .title = title.str(),
      .columns = joined({methodColumn(), classColumn(), column("size", Text::tr("Size"), 0)}, columns)};
  for (const Outcome& outcome : inquiry.applicable()) {
    for (const std::size_t index : worstClasses(*outcome.evaluation, inquiry.study.criterion.score)) {
      const Labels::Class& group = inquiry.labels().classes()[index];
      table.rows.push_back(joined(Row{outcome.name, group.name, number(group.members.size())},
                                  cellsOf(outcome.evaluation->classes[index])));
    }
  }
  return table;
}

Columns queryColumns() {
  return {methodColumn(), column("file", Text::tr("Query")), classColumn()};
}

Row queryCells(const Inquiry& inquiry, const Outcome& outcome, std::size_t query) {
  const Labels& labels = inquiry.labels();
  return {outcome.name, inquiry.subject().files[query], labels.classes()[*labels.classOf(query)].name};
}

/// Calls `visit` for each pair of methods, with their places among `outcomes` and their tile.
void forEachPair(const Inquiry& inquiry, const std::vector<Outcome>& outcomes,
                 const std::function<void(std::size_t, std::size_t, const Tile&)>& visit) {
  std::vector<RelevantRanks> ranks(outcomes.size());
  std::ranges::transform(outcomes, ranks.begin(), [&](const Outcome& outcome) {
    return relevantRanks(outcome.method, inquiry.subject().benchmark, inquiry.progress);
  });
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    for (std::size_t j = i + 1; j < ranks.size(); ++j) {
      inquiry.progress.check();
      const Labels& labels = inquiry.labels();
      visit(i, j, tileOf(rankedPairs(ranks[i], ranks[j], labels), labels.size(), inquiry.study.tiles));
    }
  }
}

}  // namespace

Table perClass(const Inquiry& inquiry) {
  return byClass(inquiry, Text::tr("Scores of each class, worst first"), scoreColumns(),
                 [](const Performance& performance) { return scoreCells(performance.scores); });
}

Table classCurves(const Inquiry& inquiry) {
  return byClass(inquiry, Text::tr("Precision at each level of recall, for each class"), curveColumns(),
                 [](const Performance& performance) { return curveCells(performance.curve); });
}

Table perQuery(const Inquiry& inquiry) {
  Table table{.title = Text::tr("Scores of each query").str(),
              .columns = joined(queryColumns(), scoreColumns())};
  const std::vector<std::size_t>& queries = inquiry.labels().queries();
  for (const Outcome& outcome : inquiry.applicable())
    for (std::size_t i = 0; i < queries.size(); ++i)
      table.rows.push_back(
          joined(queryCells(inquiry, outcome, queries[i]), scoreCells(outcome.evaluation->queries[i])));
  return table;
}

Table queryCurves(const Inquiry& inquiry) {
  Table table{.title = Text::tr("Precision at each level of recall, for each query").str(),
              .columns = joined(queryColumns(), curveColumns())};
  const Labels& labels = inquiry.labels();
  for (const Outcome& outcome : inquiry.applicable()) {
    const std::vector<Performance> queries = scoreQueries(
        inquiry.distances(outcome), labels, inquiry.subject().benchmark.protocol, inquiry.progress);
    for (std::size_t i = 0; i < queries.size(); ++i)
      table.rows.push_back(
          joined(queryCells(inquiry, outcome, labels.queries()[i]), curveCells(queries[i].curve)));
  }
  return table;
}

Table confusion(const Inquiry& inquiry) {
  Table table{.title = Text::tr("What fills the first tier of each class").str(),
              .columns = {methodColumn(), classColumn(), column("found", Text::tr("Found")),
                          column("share", Text::tr("Share"))},
              .note = Text::tr("Where nothing is named, the models found are distractors.").str()};
  const std::vector<Labels::Class>& classes = inquiry.labels().classes();
  for (const Outcome& outcome : inquiry.applicable()) {
    const Matrix shares =
        findFailures(inquiry.distances(outcome), inquiry.labels(), inquiry.progress).confusion;
    for (std::size_t group = 0; group < classes.size(); ++group) {
      std::vector<Row> rows;
      for (std::size_t found = 0; found <= classes.size(); ++found) {
        if (shares(group, found) == 0) continue;
        rows.push_back({outcome.name, classes[group].name,
                        found < classes.size() ? classes[found].name : Cell(), number(shares(group, found))});
      }
      std::ranges::sort(rows, [](const Row& a, const Row& b) {
        return a.back() != b.back() ? a.back() > b.back() : a < b;
      });
      table.rows = joined(std::move(table.rows), rows);
    }
  }
  return table;
}

Table correlation(const Inquiry& inquiry) {
  const std::size_t top = inquiry.study.topCount;
  Table table{
      .title = Text::tr("Rank correlation").str(),
      .columns = {methodColumn(),
                  column("other", Text::tr("Against")),
                  column("relevant", Text::tr("Relevant")),
                  column("spearman", Text::tr("Spearman")),
                  column("kendall", Text::tr("Kendall")),
                  {"overlap_" + std::to_string(top), Text::tr("Top %1").arg(top).str()}},
      .note = Text::tr(
                  "\"Relevant\" is Spearman's coefficient over the ranks of relevant models, as in the tiles "
                  "of Gregor's Fig. 3. The others compare whole lists.")
                  .str(),
      .emphasis = Table::Emphasis::BestInColumn};
  const std::vector<Outcome> outcomes = inquiry.applicable();
  std::vector<DistanceRows> distances(outcomes.size());
  std::ranges::transform(outcomes, distances.begin(),
                         [&](const Outcome& outcome) { return inquiry.distances(outcome); });
  const auto lists =
      agreements(distances, inquiry.labels().queries(), inquiry.labels().size(), top, inquiry.progress);
  forEachPair(inquiry, outcomes, [&](std::size_t i, std::size_t j, const Tile& tile) {
    table.rows.push_back({outcomes[i].name, outcomes[j].name, number(tile.correlation),
                          number(lists[i][j].spearman), number(lists[i][j].kendall),
                          number(lists[i][j].overlap)});
  });
  return table;
}

Table tiles(const Inquiry& inquiry) {
  Table table{
      .title = Text::tr("Relevant models by their ranks under two methods, as in Gregor's Fig. 3").str(),
      .columns = {methodColumn(), column("other", Text::tr("Against")), column("rank", Text::tr("Rank"), 0),
                  column("other_rank", Text::tr("Other rank"), 0),
                  column("bin_width", Text::tr("Bin width"), 0), column("count", Text::tr("Count"), 0)},
      .note = Text::tr("A bin is named by its first ranks, and empty bins are left out.").str()};
  const std::vector<Outcome> outcomes = inquiry.applicable();
  forEachPair(inquiry, outcomes, [&](std::size_t i, std::size_t j, const Tile& tile) {
    const auto firstRank = [&](std::size_t bin) { return number(bin * tile.ranksPerBin + 1); };
    for (std::size_t bin = 0; bin < tile.counts.size(); ++bin) {
      if (tile.counts[bin] == 0) continue;
      table.rows.push_back({outcomes[i].name, outcomes[j].name, firstRank(bin / tile.bins),
                            firstRank(bin % tile.bins), number(tile.ranksPerBin), number(tile.counts[bin])});
    }
  });
  return table;
}

}  // namespace likeness::tables
