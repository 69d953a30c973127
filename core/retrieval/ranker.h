#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/descriptors/feature_source.h"
#include "core/retrieval/calibration.h"
#include "core/retrieval/method.h"
#include "core/retrieval/neighbour_graph.h"
#include "core/retrieval/term.h"

namespace likeness {

struct Match {
  std::size_t row = 0;
  /// What the list is ordered by.
  float distance = 0;
  /// For people: 1 for the same shape, near 0 for an unrelated one. It comes from the distance before
  /// re-ranking, calibrated on the collection, so it need not fall steadily down the list.
  float similarity = 0;
};

struct SearchOptions {
  std::size_t count = 10;
  /// Which rows may be returned; all, if empty. It applies before the list is cut.
  Admits admits;
};

struct SearchResult {
  /// Best first. A query from the collection is left out of its own results.
  std::vector<Match> matches;
  /// Even the nearest model is not much like the query.
  bool nothingClose = false;
};

/// A query's distance to every model, in row order.
struct Survey {
  /// Before re-ranking, and 0 between identical models.
  std::vector<float> direct;
  /// What `search` ranks by.
  std::vector<float> ranked;
};

/// A method prepared for one collection. It is immutable, and does not refer to its source.
///
/// A small collection is re-ranked as a whole. In a large one, only each query's vicinity is.
class Ranker final : public Term {
public:
  Ranker(const Method& method, const FeatureSource& source, const Progress& progress = {});

  [[nodiscard]] SearchResult search(const Query& query, const SearchOptions& options = {}) const;

  [[nodiscard]] Survey survey(const Query& query) const;

  [[nodiscard]] bool isLarge() const;
  /// The sorted rows of a few hundred models near the queries.
  [[nodiscard]] std::vector<std::size_t> vicinity(std::span<const Query> centres,
                                                  const SearchOptions& options = {}) const;
  /// The method on a few models as a small collection of their own, with the calibration of this one.
  [[nodiscard]] Ranker narrowedTo(std::span<const std::size_t> rows) const;

  /// A large collection's searches need no lists of neighbours, so it has them only from here.
  [[nodiscard]] Ranker withNeighbours(const FeatureSource& source, const Progress& progress = {}) const;
  [[nodiscard]] bool hasNeighbours() const;

  /// These three describe the distances before re-ranking. The first two need `hasNeighbours`.
  [[nodiscard]] const NeighbourLists& neighbours() const;
  [[nodiscard]] const NeighbourGraph& graph() const;
  [[nodiscard]] const Calibration& calibration() const;

  [[nodiscard]] std::size_t size() const override;
  /// The distances that `search` ranks by.
  [[nodiscard]] std::vector<float> distances(const Query& query) const override;
  [[nodiscard]] Matrix matrix(const Progress& progress) const override;
  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override;

  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const override;

private:
  struct Prepared;
  explicit Ranker(Prepared prepared);

  std::shared_ptr<const Prepared> prepared_;
};

/// Like `cacheKeyOf`, for what is derived from a Ranker's distances.
std::string rankingKeyOf(const Method& method, const FeatureSource& source);

}  // namespace likeness
