#pragma once

#include <cstddef>
#include <cstring>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace likeness {

/// Computed values as the library caches them. Only the code that made a blob knows its layout.
using Blob = std::vector<std::byte>;

template <std::ranges::contiguous_range Values>
Blob toBlob(const Values& values) {
  const auto bytes = std::as_bytes(std::span(values));
  return {bytes.begin(), bytes.end()};
}

template <class Value>
  requires std::is_trivially_copyable_v<Value>
std::vector<Value> fromBlob(std::span<const std::byte> bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(Value));
  return values;
}

}  // namespace likeness
