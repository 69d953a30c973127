#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// Hashes that are the same in every run and on every machine, because libraries store them.
namespace likeness {

std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

inline std::uint64_t hashText(std::string_view text, std::uint64_t seed = 0) {
  return hashBytes(std::as_bytes(std::span(text)), seed);
}

template <class... Integers>
std::uint64_t hashIntegers(Integers... integers) {
  const std::array values{static_cast<std::uint64_t>(integers)...};
  return hashBytes(std::as_bytes(std::span(values)));
}

}  // namespace likeness
