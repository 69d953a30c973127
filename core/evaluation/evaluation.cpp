#include "core/evaluation/evaluation.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/evaluation/ranking.h"

namespace likeness {
namespace {

/// `queries` are in the order of `Labels::queries()`.
Evaluation summarize(std::span<const Performance> queries, const Labels& labels) {
  Evaluation evaluation;
  for (const Labels::Class& group : labels.classes()) {
    MeanPerformance mean;
    for (const Performance& query : queries.subspan(group.firstQuery, group.members.size())) {
      evaluation.queries.push_back(query.scores);
      mean.add(query);
    }
    evaluation.classes.push_back(mean.mean());
    evaluation.classSizes.push_back(group.members.size());
  }
  return evaluation;
}

/// Queries in consecutive rows, whose distances cost several times less together than one by one.
struct QueryRun {
  std::size_t firstRow = 0;
  /// In `Labels::queries()`.
  std::vector<std::size_t> indices;
};

std::vector<QueryRun> runsOfQueries(const Labels& labels) {
  constexpr std::size_t mostBytes = std::size_t{16} << 20;
  const std::size_t longest = std::clamp<std::size_t>(mostBytes / sizeof(float) / labels.size(), 1, 32);
  std::vector<std::optional<std::size_t>> indexOfRow(labels.size());
  for (std::size_t index = 0; index < labels.queries().size(); ++index)
    indexOfRow[labels.queries()[index]] = index;

  std::vector<QueryRun> runs;
  for (std::size_t row = 0; const std::optional<std::size_t>& index : indexOfRow) {
    if (index) {
      if (runs.empty() || !indexOfRow[row - 1] || runs.back().indices.size() == longest)
        runs.push_back({row, {}});
      runs.back().indices.push_back(*index);
    }
    ++row;
  }
  return runs;
}

}  // namespace

Performance Evaluation::overall(Averaging averaging) const {
  MeanPerformance mean;
  for (std::size_t i = 0; i < classes.size(); ++i)
    mean.add(classes[i], averaging == Averaging::ByQuery ? static_cast<double>(classSizes[i]) : 1);
  return mean.mean();
}

std::vector<float> Evaluation::values(Score score, Averaging averaging) const {
  std::vector<float> result(averaging == Averaging::ByQuery ? queries.size() : classes.size());
  for (std::size_t i = 0; i < result.size(); ++i)
    result[i] = averaging == Averaging::ByQuery ? queries[i][score] : classes[i].scores[score];
  return result;
}

void Evaluation::append(const Evaluation& other) {
  queries.insert(queries.end(), other.queries.begin(), other.queries.end());
  classes.insert(classes.end(), other.classes.begin(), other.classes.end());
  classSizes.insert(classSizes.end(), other.classSizes.begin(), other.classSizes.end());
}

DistanceRows rowsOf(const Matrix& distances) {
  return [&distances](std::size_t first, std::size_t count) -> Matrix {
    return distances.middleRows(first, count);
  };
}

void requireQueries(const Labels& labels) {
  if (!labels.queries().empty()) return;
  throw Error(Text::tr("There is nothing to score, because no class has %1 models or more. Give labels in a "
                       ".cla file, or in a CSV file with \"file\" and \"class\" columns.")
                  .arg(Labels::smallestClass));
}

void forEachQuery(const DistanceRows& distances, const Labels& labels, const Progress& progress,
                  const std::function<void(std::size_t index, std::span<const float> distances)>& visit) {
  requireQueries(labels);
  Stage stage(progress, Text::tr("Scoring queries"), labels.queries().size());
  const std::vector<QueryRun> runs = runsOfQueries(labels);
  tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t run) {
    const QueryRun& queries = runs[run];
    // A thread that waits in there must not start on another run, or it could come to hold any number.
    const Matrix rows =
        tbb::this_task_arena::isolate([&] { return distances(queries.firstRow, queries.indices.size()); });
    if (std::cmp_not_equal(rows.cols(), labels.size()))
      throw Error(Text::tr("The labels are for %1 models, but the distances for %2.")
                      .arg(labels.size())
                      .arg(rows.cols()));
    for (std::size_t i = 0; i < queries.indices.size(); ++i) visit(queries.indices[i], rowOf(rows, i));
    stage.advance(queries.indices.size());
  });
}

std::vector<Performance> scoreQueries(const DistanceRows& distances, const Labels& labels, Protocol protocol,
                                      const Progress& progress) {
  const Ranking ranking(labels.size());
  std::vector<Performance> queries(labels.queries().size());
  forEachQuery(distances, labels, progress, [&](std::size_t index, std::span<const float> row) {
    const std::size_t query = labels.queries()[index];
    const std::vector<std::size_t>& members = labels.classes()[*labels.classOf(query)].members;
    queries[index] = scoreQuery(ranking.ranksOf(members, row, query), labels.size(), protocol);
  });
  return queries;
}

Evaluation evaluate(const DistanceRows& distances, const Labels& labels, Protocol protocol,
                    const Progress& progress) {
  return summarize(scoreQueries(distances, labels, protocol, progress), labels);
}

Evaluation evaluateChance(const Labels& labels, Protocol protocol) {
  requireQueries(labels);
  std::map<std::size_t, Performance> bySize;
  std::vector<Performance> queries;
  for (const Labels::Class& group : labels.classes()) {
    const std::size_t size = group.members.size();
    if (!bySize.contains(size)) bySize[size] = scoreChance(size, labels.size(), protocol);
    queries.insert(queries.end(), size, bySize[size]);
  }
  return summarize(queries, labels);
}

}  // namespace likeness
