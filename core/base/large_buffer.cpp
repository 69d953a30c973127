#include "core/base/large_buffer.h"

#include <sys/mman.h>

#include <memory>

namespace likeness {

namespace {

constexpr std::size_t hugePage = 2U << 20U;

void adviseWholePages(void* buffer, std::size_t bytes, int advice) {
  if (std::align(hugePage, hugePage, buffer, bytes)) madvise(buffer, bytes / hugePage * hugePage, advice);
}

}  // namespace

void prepareToFill(void* buffer, std::size_t bytes) {
  adviseWholePages(buffer, bytes, MADV_HUGEPAGE);
}

void discardStart(void* buffer, std::size_t bytes) {
  adviseWholePages(buffer, bytes, MADV_DONTNEED);
}

Matrix largeMatrix(std::size_t rows, std::size_t columns) {
  Matrix matrix(rows, columns);
  prepareToFill(matrix.data(), matrix.size() * sizeof(float));
  return matrix;
}

}  // namespace likeness
