#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace likeness {

struct Neighbour {
  std::uint32_t row = 0;
  float distance = 0;
};

using Admits = std::function<bool(std::size_t row)>;

inline bool anyRow(std::size_t /*row*/) {
  return true;
}

/// The `count` least of `distances`, least first and ties by row, among the rows that `admits`.
std::vector<Neighbour> nearest(std::span<const float> distances, std::size_t count,
                               const Admits& admits = anyRow);

/// The same where the distances are those to `rows`.
std::vector<Neighbour> nearestAmong(std::span<const float> distances, std::span<const std::size_t> rows,
                                    std::size_t count, const Admits& admits = anyRow);

}  // namespace likeness
