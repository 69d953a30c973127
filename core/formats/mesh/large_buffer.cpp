#include "core/formats/mesh/large_buffer.h"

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
  if (bytes >= 4 * hugePage) adviseWholePages(buffer, bytes, MADV_HUGEPAGE);
}

void discardStart(void* buffer, std::size_t bytes) {
  adviseWholePages(buffer, bytes, MADV_DONTNEED);
}

}  // namespace likeness
