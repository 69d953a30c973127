#include "core/retrieval/ranker.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/retrieval/reranker.h"
#include "core/retrieval/terms.h"

namespace likeness {

namespace {

/// Refining a search asks about the same examples again after each mark.
class RecentSurveys {
public:
  [[nodiscard]] std::optional<Survey> find(std::size_t row) {
    const std::scoped_lock lock(mutex_);
    const auto known = std::ranges::find(entries_, row, &Entry::first);
    return known == entries_.end() ? std::nullopt : std::optional(known->second);
  }

  void add(std::size_t row, const Survey& survey) {
    constexpr std::size_t mostDistances = 4'000'000;
    const std::scoped_lock lock(mutex_);
    entries_.emplace_front(row, survey);
    if (entries_.size() * survey.direct.size() > mostDistances) entries_.pop_back();
  }

private:
  using Entry = std::pair<std::size_t, Survey>;

  std::mutex mutex_;
  std::deque<Entry> entries_;
};

}  // namespace

struct Ranker::Prepared {
  std::shared_ptr<const Term> direct;
  NeighbourLists neighbours;
  NeighbourGraph graph;
  Calibration calibration;
  std::optional<Reranker> reranker;
  std::unique_ptr<RecentSurveys> recent = std::make_unique<RecentSurveys>();

  [[nodiscard]] float aboveZero(float distance) const { return std::max(distance - neighbours.zero(), 0.0F); }

  [[nodiscard]] std::vector<float> ranked(std::span<const float> distances,
                                          std::optional<std::size_t> member) const {
    std::vector<float> result(distances.begin(), distances.end());
    if (!reranker) return result;
    for (float& distance : result) distance = aboveZero(distance);
    return reranker->rerank(result, member);
  }
};

Ranker::Ranker(const Method& method, const FeatureSource& source, const Progress& progress) {
  const std::shared_ptr<const Term> direct = prepareTerms(method, source, progress);
  Method unranked = method;
  unranked.rerank = false;
  NeighbourLists neighbours(source.derived("neighbours/1/" + cacheKeyOf(unranked, source),
                                           [&] { return NeighbourLists::compute(*direct, progress); }),
                            source.size());
  const Calibration calibration(neighbours, direct->alikeDistance());
  std::optional<Reranker> reranker;
  NeighbourGraph graph(neighbours);
  if (method.rerank) {
    const Blob diffusion = source.derived("diffusion/" + rankingKeyOf(method, source),
                                          [&] { return Diffusion::compute(graph, progress); });
    reranker.emplace(graph, diffusion);
  }
  prepared_ = std::make_shared<const Prepared>(
      Prepared{direct, std::move(neighbours), std::move(graph), calibration, std::move(reranker)});
}

SearchResult Ranker::search(const Query& query, const SearchOptions& options) const {
  const std::optional<std::size_t> member = memberOf(query);
  const std::vector<float> direct = prepared_->direct->distances(query);
  const auto admits = [&](std::size_t row) {
    return row != member && (!options.admits || options.admits(row));
  };

  SearchResult result;
  for (const auto& [row, distance] : nearest(prepared_->ranked(direct, member), options.count, admits)) {
    result.matches.push_back(
        {row, distance, prepared_->calibration.similarity(prepared_->aboveZero(direct[row]))});
  }
  const std::vector<Neighbour> closest = nearest(direct, 1, admits);
  result.nothingClose =
      !closest.empty() && !prepared_->calibration.isClose(prepared_->aboveZero(closest[0].distance));
  return result;
}

Survey Ranker::survey(const Query& query) const {
  const std::optional<std::size_t> member = memberOf(query);
  if (auto known = member ? prepared_->recent->find(*member) : std::nullopt) return std::move(*known);
  Survey survey{prepared_->direct->distances(query), {}};
  survey.ranked = prepared_->ranked(survey.direct, member);
  for (float& distance : survey.direct) distance = prepared_->aboveZero(distance);
  if (member) prepared_->recent->add(*member, survey);
  return survey;
}

const NeighbourLists& Ranker::neighbours() const {
  return prepared_->neighbours;
}

const NeighbourGraph& Ranker::graph() const {
  return prepared_->graph;
}

const Calibration& Ranker::calibration() const {
  return prepared_->calibration;
}

std::size_t Ranker::size() const {
  return prepared_->direct->size();
}

std::vector<float> Ranker::distances(const Query& query) const {
  return prepared_->ranked(prepared_->direct->distances(query), memberOf(query));
}

Matrix Ranker::matrix(const Progress& progress) const {
  Matrix result = prepared_->direct->matrix(progress);
  if (!prepared_->reranker) return result;
  Stage stage(progress, Text::tr("Re-ranking"), size());
  tbb::parallel_for(std::size_t{0}, size(), [&](std::size_t row) {
    std::ranges::copy(prepared_->ranked(rowOf(result, row), row), rowOf(result, row).begin());
    stage.advance();
  });
  return result;
}

std::string rankingKeyOf(const Method& method, const FeatureSource& source) {
  // The number rises whenever re-ranking gives other results.
  return cacheKeyOf(method, source) + (method.rerank ? "/reranked/2" : "");
}

}  // namespace likeness
