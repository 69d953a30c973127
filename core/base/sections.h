#pragma once

#include <cstdint>
#include <initializer_list>

#include "core/base/blob.h"

// Several runs of bytes in one blob, each after its length.
namespace likeness {

using Section = std::span<const std::byte>;

template <std::ranges::contiguous_range Values>
Section sectionOf(const Values& values) {
  return std::as_bytes(std::span(values));
}

inline Blob joinSections(std::initializer_list<Section> sections) {
  Blob blob;
  for (const Section& section : sections) {
    const std::uint64_t length = section.size();
    for (const Section& part : {sectionOf(std::span(&length, 1)), section})
      blob.insert(blob.end(), part.begin(), part.end());
  }
  return blob;
}

/// The results refer to `bytes`.
inline std::vector<Section> splitSections(Section bytes) {
  std::vector<Section> sections;
  for (std::uint64_t length = 0; bytes.size() >= sizeof length;
       bytes = bytes.subspan(sections.back().size())) {
    std::memcpy(&length, bytes.data(), sizeof length);
    bytes = bytes.subspan(sizeof length);
    sections.push_back(bytes.first(std::min<std::size_t>(length, bytes.size())));
  }
  return sections;
}

}  // namespace likeness
