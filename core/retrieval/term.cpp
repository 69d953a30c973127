#include "core/retrieval/term.h"

#include <algorithm>

namespace likeness {

Matrix Term::rows(std::size_t first, std::size_t count) const {
  Matrix result(count, size());
  for (std::size_t i = 0; i < count; ++i) std::ranges::copy(distances(first + i), rowOf(result, i).begin());
  return result;
}

}  // namespace likeness
