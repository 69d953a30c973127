#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/base/sections.h"

namespace likeness {

/// Finds short vectors near a given one without looking at them all, in hnswlib's graph (Malkov and Yashunin,
/// 2020). Items are numbered in the order of their adding. Any number of threads may search it.
class VectorIndex {
public:
  static constexpr int length = 128;
  using Vector = std::array<std::int8_t, length>;

  /// Takes over what `saved` holds, which may be nothing, and has room for `capacity` items in all.
  VectorIndex(Section saved, std::size_t capacity);
  ~VectorIndex();

  void add(const Vector& vector);
  [[nodiscard]] Blob save() const;

  [[nodiscard]] Vector at(std::uint32_t item) const;
  /// The square of the Euclidean distance.
  [[nodiscard]] int distance(const Vector& vector, std::uint32_t item) const;

  /// Nearest first. It may miss a few.
  [[nodiscard]] std::vector<std::uint32_t> nearest(const Vector& vector, std::size_t count) const;

private:
  struct Graph;
  std::unique_ptr<Graph> graph_;
};

}  // namespace likeness
