#include "core/base/large_matrix.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace likeness {

Matrix largeMatrix(std::size_t rows, std::size_t columns) {
  Matrix matrix(rows, columns);
#ifdef __linux__
  constexpr std::size_t hugePage = std::size_t{2} << 20;
  void* start = matrix.data();
  std::size_t bytes = matrix.size() * sizeof(float);
  if (std::align(hugePage, hugePage, start, bytes)) madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
  return matrix;
}

}  // namespace likeness
