#include "core/curation/refinement.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/rows.h"
#include "core/curation/local_neighbours.h"

// Relevance, 1 at the liked examples and 0 at the unliked, is spread over the collection by kernel ridge
// regression. Examples that say the same thing thus share one voice, and "not this" takes away only what the
// liked examples gave.
namespace likeness {
namespace {

struct Example {
  Query query;
  bool liked = false;
  Eigen::ArrayXf direct = {};
  /// To each model: 1 for the same shape, and 0 at the median distance.
  Eigen::ArrayXf kernel = {};
};

std::vector<Example> distinct(const Examples& examples) {
  if (examples.like.empty()) throw UsageError(Text::tr("A search needs at least one model to look like."));
  std::vector<Example> all;
  const auto add = [&](const Query& query, bool liked) {
    const auto known = std::ranges::find(all, query, &Example::query);
    if (known == all.end()) return all.push_back({query, liked});
    if (known->liked != liked) throw UsageError(Text::tr("A model cannot be both liked and unliked."));
  };
  for (const Query& query : examples.like) add(query, true);
  for (const Query& query : examples.unlike) add(query, false);
  return all;
}

Eigen::ArrayXf kernelOf(std::vector<float> ranked) {
  constexpr float sharpness = 5;
  const float zero = std::min(std::ranges::min(ranked), 0.0F);
  const Eigen::ArrayXf distances = Eigen::ArrayXf::Map(ranked.data(), std::ssize(ranked)) - zero;
  const auto median = ranked.begin() + ranked.size() / 2;
  std::ranges::nth_element(ranked, median);
  const Eigen::ArrayXf falling = (1 + sharpness * (distances / std::max(*median - zero, 1e-30F))).inverse();
  return ((1 + sharpness) * falling - 1) / sharpness;
}

float kernelBetween(const Example& a, const Example& b) {
  const std::optional<std::size_t> rowA = memberOf(a.query);
  const std::optional<std::size_t> rowB = memberOf(b.query);
  if (rowA && rowB) return (a.kernel[*rowB] + b.kernel[*rowA]) / 2;
  if (rowA || rowB) return rowA ? b.kernel[*rowA] : a.kernel[*rowB];
  // Two outside meshes are compared through the model that is most like both.
  return (a.kernel.max(0.0F) * b.kernel.max(0.0F)).maxCoeff();
}

/// By Gauss-Seidel sweeps, held within bounds: a liked example never repels, an unliked one never attracts,
/// and a kernel that is not quite positive definite does no harm.
Eigen::VectorXf weightsOf(std::span<const Example> examples) {
  constexpr float ridge = 0.2F;
  constexpr int sweeps = 200;
  const Eigen::Index count = std::ssize(examples);
  Matrix gram(count, count);
  for (Eigen::Index i = 0; i < count; ++i) {
    for (Eigen::Index j = 0; j < i; ++j) gram(i, j) = gram(j, i) = kernelBetween(examples[i], examples[j]);
    gram(i, i) = 1 + ridge;
  }
  Eigen::VectorXf weights = Eigen::VectorXf::Zero(count);
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (Eigen::Index i = 0; i < count; ++i) {
      const float target = examples[i].liked ? 1 : 0;
      const float best = weights[i] + (target - gram.row(i).dot(weights)) / gram(i, i);
      weights[i] = std::clamp(best, (target - 1) / ridge, target / ridge);
    }
  }
  return weights;
}

/// Each model takes part of its relevance from its own nearest, which reaches the fringes of a class.
std::vector<float> distancesOf(const Eigen::ArrayXf& relevance, const Ranker& ranker) {
  constexpr float borrowed = 0.2F;
  const std::size_t count = std::min<std::size_t>(6, std::sqrt(ranker.size() - 1));
  std::vector<float> distances(ranker.size());
  tbb::parallel_for(std::size_t{0}, ranker.size(), [&](std::size_t row) {
    std::vector<Neighbour> neighbours = localNeighbours(ranker, row);
    std::ranges::nth_element(neighbours, neighbours.begin() + count, {}, &Neighbour::distance);
    float around = 0;
    for (const Neighbour& other : std::span(neighbours).first(count)) around += relevance[other.row] / count;
    distances[row] = 1 - std::lerp(relevance[row], around, borrowed);
  });
  return distances;
}

SearchResult searchNearExamples(const Ranker& ranker, Examples examples, const SearchOptions& options) {
  std::vector<std::size_t> rows = ranker.vicinity(
      examples.like, {options.count + examples.like.size() + examples.unlike.size(), options.admits});
  for (const std::vector<Query>* queries : {&examples.like, &examples.unlike}) {
    for (const Query& query : *queries) {
      if (const auto member = memberOf(query)) rows.push_back(*member);
    }
  }
  sortDistinct(rows);
  for (std::vector<Query>* queries : {&examples.like, &examples.unlike}) {
    for (Query& query : *queries) query = queryAmong(query, rows);
  }
  SearchResult result = searchByExamples(ranker.narrowedTo(rows), examples, {options.count, {}});
  for (Match& match : result.matches) match.row = rows[match.row];
  return result;
}

}  // namespace

SearchResult searchByExamples(const Ranker& ranker, const Examples& examples, const SearchOptions& options) {
  std::vector<Example> all = distinct(examples);
  if (all.size() == 1 || ranker.size() == 0) return ranker.search(all.front().query, options);
  if (ranker.isLarge()) return searchNearExamples(ranker, examples, options);
  tbb::parallel_for(std::size_t{0}, all.size(), [&](std::size_t i) {
    Survey survey = ranker.survey(all[i].query);
    all[i].direct = Eigen::ArrayXf::Map(survey.direct.data(), std::ssize(survey.direct));
    all[i].kernel = kernelOf(std::move(survey.ranked));
  });

  const Eigen::VectorXf weights = weightsOf(all);
  Eigen::ArrayXf relevance = Eigen::ArrayXf::Zero(ranker.size());
  Eigen::ArrayXf direct = all.front().direct;
  std::vector<bool> judged(ranker.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    relevance += weights[i] * all[i].kernel;
    if (all[i].liked) direct = direct.min(all[i].direct);
    if (const auto row = memberOf(all[i].query)) judged[*row] = true;
  }

  const auto admits = [&](std::size_t row) {
    return !judged[row] && (!options.admits || options.admits(row));
  };
  SearchResult result;
  for (const auto& [row, distance] : nearest(distancesOf(relevance, ranker), options.count, admits))
    result.matches.push_back({row, distance, ranker.calibration().similarity(direct[row])});
  const std::vector<Neighbour> closest = nearest({direct.data(), ranker.size()}, 1, admits);
  result.nothingClose = !closest.empty() && !ranker.calibration().isClose(closest[0].distance);
  return result;
}

}  // namespace likeness
