#include "core/formats/mesh/large_buffer.h"

#include <sys/mman.h>

#include <memory>

namespace likeness {

void prepareToFill(void* buffer, std::size_t bytes) {
  constexpr std::size_t hugePage = 2U << 20U;
  if (bytes >= 4 * hugePage && std::align(hugePage, hugePage, buffer, bytes)) {
    madvise(buffer, bytes / hugePage * hugePage, MADV_HUGEPAGE);
  }
}

}  // namespace likeness
