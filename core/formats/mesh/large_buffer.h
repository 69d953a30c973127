#pragma once

#include <cstddef>
#include <vector>

namespace likeness {

/// Asks for huge pages behind a buffer that is about to be filled. Faulting in small ones takes longer than
/// parsing a binary mesh.
void prepareToFill(void* buffer, std::size_t bytes);

/// Gives back the memory of a buffer's first bytes, most of which then read as zeros.
void discardStart(void* buffer, std::size_t bytes);

template <class Value>
void reserveToFill(std::vector<Value>& values, std::size_t count) {
  values.reserve(count);
  prepareToFill(values.data(), count * sizeof(Value));
}

}  // namespace likeness
