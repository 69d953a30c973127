#include "core/evaluation/failures.h"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "core/base/error.h"
#include "core/evaluation/ranking.h"

namespace likeness {
namespace {

constexpr std::size_t mostClasses = 10'000;
constexpr std::size_t largestTierImage = 2048;

/// The indices of `count` values from `first`, lowest value first.
std::vector<std::size_t> ascending(const std::vector<float>& values, std::size_t first, std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), first);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(values[i], i); });
  return order;
}

}  // namespace

Failures findFailures(const DistanceRows& distances, const Labels& labels, const Progress& progress) {
  using Tier = TierImage::Tier;
  const std::size_t classes = labels.classes().size();
  if (classes > mostClasses)
    throw Error(Text::tr("A confusion matrix can have at most %1 classes.").arg(mostClasses));

  const std::size_t queries = labels.queries().size();
  const std::size_t side = std::min(queries, largestTierImage);
  std::vector<std::size_t> pixelOfRow(labels.size());
  for (std::size_t index = 0; index < queries; ++index)
    pixelOfRow[labels.queries()[index]] = index * side / queries;

  TierImage tiers{side, std::vector<Tier>(side * side)};
  Eigen::ArrayXX<std::uint32_t> counts = Eigen::ArrayXX<std::uint32_t>::Zero(classes, classes + 1);
  const Ranking ranking(labels.size());
  std::mutex mutex;
  forEachQuery(distances, labels, progress, [&](std::size_t index, std::span<const float> row) {
    const std::size_t query = labels.queries()[index];
    const std::size_t group = *labels.classOf(query);
    const std::size_t relevant = labels.classes()[group].members.size() - 1;
    const std::vector<std::size_t> list = ranking.list(row, query);

    const std::scoped_lock lock(mutex);
    for (std::size_t place = 0; place < std::min(2 * relevant, list.size()); ++place) {
      const std::optional<std::size_t> found = labels.classOf(list[place]);
      if (place < relevant) ++counts(group, found.value_or(classes));
      if (!found) continue;
      Tier& pixel = tiers.pixels[pixelOfRow[query] * side + pixelOfRow[list[place]]];
      pixel = std::max(pixel, place == 0         ? Tier::NearestNeighbour
                              : place < relevant ? Tier::First
                                                 : Tier::Second);
    }
  });

  Matrix confusion = counts.cast<float>();
  for (auto shares : confusion.rowwise()) shares /= shares.sum();
  return {std::move(confusion), std::move(tiers)};
}

std::vector<std::size_t> worstClasses(const Evaluation& evaluation, Score score) {
  return ascending(evaluation.values(score, Averaging::ByClass), 0, evaluation.classes.size());
}

std::vector<std::size_t> worstQueries(const Evaluation& evaluation, const Labels::Class& group, Score score) {
  return ascending(evaluation.values(score), group.firstQuery, group.members.size());
}

QueryReview reviewQuery(std::span<const float> distances, std::size_t query, const Labels& labels,
                        Protocol protocol, std::size_t topCount) {
  QueryReview review;
  std::vector<ListRank> hits;
  ListRank rank = 0;
  for (const std::size_t row : Ranking(labels.size()).list(distances, query)) {
    const RankedModel model{row, ++rank, labels.classOf(row) == labels.classOf(query)};
    if (model.relevant) hits.push_back(rank);
    if (rank <= topCount) {
      review.top.push_back(model);
    } else if (model.relevant) {
      review.missed.push_back(model);
    }
  }
  review.performance = scoreQuery(hits, labels.size(), protocol);
  return review;
}

}  // namespace likeness
