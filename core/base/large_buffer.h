#pragma once

#include <cstddef>
#include <vector>

#include "core/base/matrix.h"

namespace likeness {

/// Asks for huge pages behind a buffer that is about to be filled. Faulting in small ones takes longer than
/// parsing a binary mesh, or computing a matrix of distances.
void prepareToFill(void* buffer, std::size_t bytes);

/// Gives back the memory of a buffer's first bytes, most of which then read as zeros.
void discardStart(void* buffer, std::size_t bytes);

/// Uninitialised.
Matrix largeMatrix(std::size_t rows, std::size_t columns);

template <class Value>
void reserveToFill(std::vector<Value>& values, std::size_t count) {
  values.reserve(count);
  prepareToFill(values.data(), count * sizeof(Value));
}

}  // namespace likeness
