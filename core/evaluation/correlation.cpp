#include "core/evaluation/correlation.h"

#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/evaluation/ranking.h"
#include "core/evaluation/scorer.h"

namespace likeness {
namespace {

constexpr std::size_t mostPairs = 50'000'000;

/// Where each query's ranks start, and then their total.
std::vector<std::size_t> pairOffsets(const Labels& labels) {
  std::vector<std::size_t> offsets = {0};
  for (const Labels::Class& group : labels.classes())
    for (std::size_t i = 0; i < group.members.size(); ++i)
      offsets.push_back(offsets.back() + group.members.size() - 1);
  return offsets;
}

/// Ranks less their mean.
Eigen::ArrayXd centredRanks(std::span<const float> values) {
  std::vector<std::pair<float, std::size_t>> sorted(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) sorted[i] = {values[i], i};
  std::ranges::sort(sorted);

  Eigen::ArrayXd ranks(values.size());
  for (std::size_t begin = 0, end = 0; begin < sorted.size(); begin = end) {
    for (++end; end < sorted.size() && sorted[end].first == sorted[begin].first;) ++end;
    for (std::size_t i = begin; i < end; ++i)
      ranks[sorted[i].second] = (static_cast<double>(begin + end) - static_cast<double>(sorted.size())) / 2;
  }
  return ranks;
}

/// Spearman, Kendall and overlap of one method's list with another's ranks, which have no ties.
Eigen::Array3d compareLists(std::span<const std::size_t> list, std::span<const ListRank> ranks,
                            std::size_t topCount) {
  const std::size_t top = std::min(topCount, list.size());
  double squares = 0;
  std::size_t concordant = 0;
  std::size_t shared = 0;
  std::vector<std::uint32_t> seen(list.size() + 1);  // A Fenwick tree over ranks.
  for (std::size_t place = 1; place <= list.size(); ++place) {
    const ListRank rank = ranks[list[place - 1]];
    const double gap = static_cast<double>(rank) - static_cast<double>(place);
    squares += gap * gap;
    shared += place <= top && rank <= top;
    for (ListRank node = rank; node > 0; node &= node - 1) concordant += seen[node];
    for (ListRank node = rank; node < seen.size(); node += node & -node) ++seen[node];
  }
  const auto n = static_cast<double>(list.size());
  return {1 - 6 * squares / (n * (n * n - 1)), 4 * static_cast<double>(concordant) / (n * (n - 1)) - 1,
          static_cast<double>(shared) / static_cast<double>(top)};
}

}  // namespace

RelevantRanks relevantRanks(const DistanceRows& distances, const Labels& labels, const Progress& progress) {
  const std::vector<std::size_t> offsets = pairOffsets(labels);
  if (offsets.back() > mostPairs) {
    throw Error(
        Text::tr("The classes make %1 pairs of a query and a relevant model, and the limit is %2. Use "
                 "finer classes.")
            .arg(offsets.back())
            .arg(mostPairs));
  }
  const Ranking ranking(labels.size());
  RelevantRanks ranks(offsets.back());
  forEachQuery(distances, labels, progress, [&](std::size_t index, std::span<const float> row) {
    const std::size_t query = labels.queries()[index];
    std::ranges::copy(ranking.ranksOf(labels.classes()[*labels.classOf(query)].members, row, query),
                      &ranks[offsets[index]]);
  });
  return ranks;
}

RelevantRanks relevantRanks(const Method& method, const Benchmark& benchmark, const Progress& progress) {
  const Scorer scorer(benchmark, progress);
  return fromBlob<ListRank>(benchmark.source->derived(scorer.scoped("ranks/" + scorer.keyOf(method)), [&] {
    return toBlob(
        relevantRanks(distancesOf(method, *benchmark.source, progress), benchmark.labels, progress));
  }));
}

std::vector<RankedPair> rankedPairs(const RelevantRanks& first, const RelevantRanks& second,
                                    const Labels& labels, std::optional<std::size_t> onlyClass) {
  const std::vector<std::size_t> offsets = pairOffsets(labels);
  std::vector<RankedPair> pairs;
  for (std::size_t index = 0; index < labels.queries().size(); ++index) {
    const std::size_t query = labels.queries()[index];
    const std::size_t group = *labels.classOf(query);
    if (group != onlyClass.value_or(group)) continue;
    std::size_t at = offsets[index];
    for (const std::size_t model : labels.classes()[group].members) {
      if (model == query) continue;
      pairs.push_back({query, model, first.at(at), second.at(at)});
      ++at;
    }
  }
  return pairs;
}

Tile tileOf(std::span<const RankedPair> pairs, std::size_t models, const TileOptions& options) {
  const std::size_t lastRank = std::max(1L, std::lround(options.quantile * static_cast<float>(models - 1)));
  Tile tile;
  tile.ranksPerBin = (lastRank + options.bins - 1) / options.bins;
  tile.bins = (lastRank + tile.ranksPerBin - 1) / tile.ranksPerBin;
  tile.counts.resize(tile.bins * tile.bins);

  std::vector<float> first;
  std::vector<float> second;
  for (const RankedPair& pair : pairs) {
    first.push_back(static_cast<float>(pair.first));
    second.push_back(static_cast<float>(pair.second));
    const std::size_t down = (pair.first - 1) / tile.ranksPerBin;
    const std::size_t across = (pair.second - 1) / tile.ranksPerBin;
    if (down < tile.bins && across < tile.bins) ++tile.counts[down * tile.bins + across];
  }
  tile.correlation = static_cast<float>(spearman(first, second));
  return tile;
}

double spearman(std::span<const float> first, std::span<const float> second) {
  const Eigen::ArrayXd x = centredRanks(first);
  const Eigen::ArrayXd y = centredRanks(second);
  return (x * y).sum() / std::sqrt(x.square().sum() * y.square().sum());
}

std::vector<std::vector<Agreement>> agreements(std::span<const DistanceRows> methods,
                                               std::span<const std::size_t> queries, std::size_t models,
                                               std::size_t topCount, const Progress& progress) {
  const std::size_t count = methods.size();
  const Ranking ranking(models);
  Stage stage(progress, Text::tr("Comparing rankings"), queries.size());
  const auto addQueries = [&](const tbb::blocked_range<std::size_t>& range, Eigen::Array3Xd sums) {
    std::vector<std::vector<ListRank>> ranks(count, std::vector<ListRank>(models));
    for (const std::size_t query : queries.subspan(range.begin(), range.size())) {
      for (std::size_t i = 0; i < count; ++i) {
        const Matrix distances = methods[i](query, 1);
        const std::vector<std::size_t> list = ranking.list(rowOf(distances, 0), query);
        for (std::size_t place = 0; place < list.size(); ++place) ranks[i][list[place]] = place + 1;
        for (std::size_t j = 0; j < i; ++j) sums.col(i * count + j) += compareLists(list, ranks[j], topCount);
      }
      stage.advance();
    }
    return sums;
  };
  const Eigen::Array3Xd sums = tbb::parallel_deterministic_reduce(
      tbb::blocked_range<std::size_t>(0, queries.size(), 16), Eigen::Array3Xd::Zero(3, count * count).eval(),
      addQueries, [](const Eigen::Array3Xd& a, const Eigen::Array3Xd& b) { return (a + b).eval(); });

  std::vector result(count, std::vector(count, Agreement{1, 1, 1}));
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Eigen::Array3f mean =
          (sums.col(i * count + j) / static_cast<double>(queries.size())).cast<float>();
      result[i][j] = result[j][i] = {mean[0], mean[1], mean[2]};
    }
  }
  return result;
}

}  // namespace likeness
