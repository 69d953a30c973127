#include "core/retrieval/term.h"

#include <algorithm>

#include "core/base/rows.h"

namespace likeness {

Query queryAmong(const Query& query, std::span<const std::size_t> rows) {
  const auto member = memberOf(query);
  return member ? placeOf(*member, rows) : query;
}

std::vector<Neighbour> Term::shortlist(const Query& query, std::size_t count, const Admits& admits) const {
  return nearest(distances(query), count, admits);
}

Matrix Term::rows(std::size_t first, std::size_t count) const {
  Matrix result(count, size());
  for (std::size_t i = 0; i < count; ++i) std::ranges::copy(distances(first + i), rowOf(result, i).begin());
  return result;
}

}  // namespace likeness
