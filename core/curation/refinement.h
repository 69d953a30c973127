#pragma once

#include <vector>

#include "core/retrieval/ranker.h"

namespace likeness {

/// What a search should find, shown by example.
struct Examples {
  /// The query, and whatever was marked "more like this". Their order does not matter.
  std::vector<Query> like;
  /// Whatever was marked "not this".
  std::vector<Query> unlike = {};
};

/// Ranks by nearness to the `like` examples, and holds back what is nearer to an `unlike` one. Examples from
/// the collection are left out of the results, and a match's similarity is to the `like` example nearest to
/// it. With one example, this is `Ranker::search`.
/// Throws UsageError if nothing is liked, or if a model is both liked and unliked.
SearchResult searchByExamples(const Ranker& ranker, const Examples& examples,
                              const SearchOptions& options = {});

}  // namespace likeness
