#include "core/retrieval/ranker.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/base/rows.h"
#include "core/retrieval/reranker.h"
#include "core/retrieval/terms.h"

namespace likeness {
namespace {

/// In a large collection, so many of a query's nearest are compared with each other and re-ranked.
constexpr std::size_t vicinitySize = 320;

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

struct Links {
  Links(const Blob& computed, std::size_t size) : lists(computed, size), graph(lists) {}

  NeighbourLists lists;
  NeighbourGraph graph;
};

}  // namespace

struct Ranker::Prepared {
  std::shared_ptr<const Term> direct;
  std::string neighboursKey;
  bool rerank = false;
  bool large = false;
  Calibration calibration{0};
  float zero = 0;
  std::shared_ptr<const Links> links = {};
  /// For the whole of a small collection.
  std::shared_ptr<const Reranker> reranker = {};
  std::shared_ptr<RecentSurveys> recent = std::make_shared<RecentSurveys>();

  [[nodiscard]] float aboveZero(float distance) const { return std::max(distance - zero, 0.0F); }

  void link(const FeatureSource& source, const Progress& progress) {
    links = std::make_shared<const Links>(
        source.derived(neighboursKey, [&] { return NeighbourLists::compute(*direct, progress); }),
        source.size());
  }

  /// The same method on a few of the models, as if there were no others.
  [[nodiscard]] Prepared among(std::span<const std::size_t> rows) const {
    Prepared local{direct->among(rows), {}, rerank, false, calibration, zero};
    local.links = std::make_shared<const Links>(NeighbourLists::compute(*local.direct, {}), rows.size());
    const NeighbourGraph& graph = local.links->graph;
    if (rerank) local.reranker = std::make_shared<const Reranker>(graph, Diffusion::compute(graph, {}));
    return local;
  }

  /// From the direct distances to every model.
  [[nodiscard]] std::vector<float> ranked(std::span<const float> distances,
                                          std::optional<std::size_t> member) const {
    std::vector<float> result(distances.begin(), distances.end());
    if (!rerank) return result;
    if (large) {
      const std::vector<Neighbour> all = nearest(distances, distances.size());
      const std::vector<float> inOrder = rankedInVicinity(all, member);
      for (std::size_t i = 0; i < all.size(); ++i) result[all[i].row] = inOrder[i];
      return result;
    }
    for (float& distance : result) distance = aboveZero(distance);
    return reranker->rerank(result, member);
  }

  /// For each of a query's nearest, given in order. Those beyond its vicinity keep their places.
  [[nodiscard]] std::vector<float> rankedInVicinity(std::span<const Neighbour> found,
                                                    std::optional<std::size_t> member) const {
    std::vector<float> result(found.size());
    std::ranges::transform(found, result.begin(), &Neighbour::distance);
    if (!rerank || found.size() < 3) return result;

    std::vector<std::size_t> rows(std::min(found.size(), vicinitySize));
    std::ranges::transform(found.first(rows.size()), rows.begin(), &Neighbour::row);
    // A query with more copies than the vicinity holds may not be in it, and then counts as an outsider.
    const std::size_t place = std::ranges::find(rows, member) - rows.begin();
    const std::vector<float> near = among(rows).ranked(
        std::span(result).first(rows.size()), place < rows.size() ? std::optional(place) : std::nullopt);
    const float shift = std::nextafter(std::ranges::max(near), HUGE_VALF);
    const float edge = result[rows.size() - 1];
    for (float& distance : result) distance = shift + (distance - edge);
    std::ranges::copy(near, result.begin());
    return result;
  }
};

Ranker::Ranker(const Method& method, const FeatureSource& source, const Progress& progress) {
  Prepared prepared{prepareTerms(method, source, progress), "neighbours/1/" + cacheKeyOf(method, source),
                    method.rerank, source.isLarge()};
  const auto calibrate = [&](const NeighbourLists& lists) {
    prepared.calibration = Calibration(lists, prepared.direct->alikeDistance());
    prepared.zero = lists.zero();
  };
  if (prepared.large) {
    calibrate({source.lasting("sampled/" + prepared.neighboursKey,
                              [&] { return NeighbourLists::sample(*prepared.direct, progress); }),
               NeighbourLists::sampleSize});
  } else {
    prepared.link(source, progress);
    calibrate(prepared.links->lists);
  }
  if (method.rerank && !prepared.large) {
    const NeighbourGraph& graph = prepared.links->graph;
    prepared.reranker = std::make_shared<const Reranker>(
        graph, source.derived("diffusion/" + rankingKeyOf(method, source),
                              [&] { return Diffusion::compute(graph, progress); }));
  }
  prepared_ = std::make_shared<const Prepared>(std::move(prepared));
}

Ranker::Ranker(Prepared prepared) : prepared_(std::make_shared<const Prepared>(std::move(prepared))) {}

SearchResult Ranker::search(const Query& query, const SearchOptions& options) const {
  const std::optional<std::size_t> member = memberOf(query);
  const auto admits = [&](std::size_t row) {
    return row != member && (!options.admits || options.admits(row));
  };

  std::vector<Neighbour> found;
  std::vector<float> ranked;
  if (prepared_->large) {
    const std::size_t count =
        std::max(std::min(options.count, size()) + 1, prepared_->rerank ? vicinitySize : 0);
    found = prepared_->direct->shortlist(query, count,
                                         [&](std::size_t row) { return row == member || admits(row); });
    ranked = prepared_->rankedInVicinity(found, member);
  } else {
    const std::vector<float> direct = prepared_->direct->distances(query);
    for (std::uint32_t row = 0; row < direct.size(); ++row) found.push_back({row, direct[row]});
    ranked = prepared_->ranked(direct, member);
  }

  SearchResult result;
  const auto admitsPlace = [&](std::size_t place) { return admits(found[place].row); };
  const auto directAt = [&](std::size_t place) { return prepared_->aboveZero(found[place].distance); };
  for (const auto& [place, distance] : nearest(ranked, options.count, admitsPlace))
    result.matches.push_back({found[place].row, distance, calibration().similarity(directAt(place))});
  bool anyAdmitted = false;
  bool anyClose = false;
  for (std::size_t place = 0; place < found.size() && !anyClose; ++place) {
    if (!admitsPlace(place)) continue;
    anyAdmitted = true;
    anyClose = calibration().isClose(directAt(place));
  }
  result.nothingClose = anyAdmitted && !anyClose;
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

bool Ranker::isLarge() const {
  return prepared_->large;
}

std::vector<std::size_t> Ranker::vicinity(std::span<const Query> centres,
                                          const SearchOptions& options) const {
  const std::size_t count = std::clamp(options.count, vicinitySize, largestSmallCollection);
  std::vector<std::vector<Neighbour>> lists(centres.size());
  tbb::parallel_for(std::size_t{0}, centres.size(), [&](std::size_t i) {
    lists[i] = prepared_->direct->shortlist(centres[i], count, options.admits ? options.admits : anyRow);
  });
  // They take turns, so that the size does not grow with their number.
  std::vector<std::size_t> rows;
  for (std::size_t rank = 0; rank < count && rows.size() < count + count / 2; ++rank) {
    for (const std::vector<Neighbour>& list : lists) {
      if (rank < list.size()) rows.push_back(list[rank].row);
    }
    sortDistinct(rows);
  }
  return rows;
}

Ranker Ranker::narrowedTo(std::span<const std::size_t> rows) const {
  return Ranker(prepared_->among(rows));
}

Ranker Ranker::withNeighbours(const FeatureSource& source, const Progress& progress) const {
  if (hasNeighbours()) return *this;
  Prepared prepared = *prepared_;
  prepared.link(source, progress);
  return Ranker(std::move(prepared));
}

bool Ranker::hasNeighbours() const {
  return prepared_->links != nullptr;
}

const NeighbourLists& Ranker::neighbours() const {
  return prepared_->links->lists;
}

const NeighbourGraph& Ranker::graph() const {
  return prepared_->links->graph;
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

Matrix Ranker::rows(std::size_t first, std::size_t count) const {
  Matrix result = prepared_->direct->rows(first, count);
  for (std::size_t i = 0; i < count; ++i)
    std::ranges::copy(prepared_->ranked(rowOf(result, i), first + i), rowOf(result, i).begin());
  return result;
}

Matrix Ranker::matrix(const Progress& progress) const {
  Matrix result = prepared_->direct->matrix(progress);
  if (!prepared_->rerank) return result;
  Stage stage(progress, Text::tr("Re-ranking"), size());
  tbb::parallel_for(std::size_t{0}, size(), [&](std::size_t row) {
    std::ranges::copy(prepared_->ranked(rowOf(result, row), row), rowOf(result, row).begin());
    stage.advance();
  });
  return result;
}

std::shared_ptr<const Term> Ranker::among(std::span<const std::size_t> rows) const {
  return std::make_shared<const Ranker>(narrowedTo(rows));
}

std::string rankingKeyOf(const Method& method, const FeatureSource& source) {
  // The number rises whenever re-ranking gives other results.
  return cacheKeyOf(method, source) + (method.rerank ? "/reranked/2" : "");
}

}  // namespace likeness
