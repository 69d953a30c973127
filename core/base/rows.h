#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

// Lists of a collection's rows.
namespace likeness {

inline std::vector<std::size_t> rowRange(std::size_t first, std::size_t count) {
  std::vector<std::size_t> rows(count);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

inline void sortDistinct(std::vector<std::size_t>& rows) {
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
}

/// Where a row stands in a sorted list that holds it.
inline std::size_t placeOf(std::size_t row, std::span<const std::size_t> sorted) {
  return std::ranges::lower_bound(sorted, row) - sorted.begin();
}

template <class Value>
std::vector<Value> picked(const std::vector<Value>& values, std::span<const std::size_t> rows) {
  std::vector<Value> some;
  some.reserve(rows.size());
  for (const std::size_t row : rows) some.push_back(values[row]);
  return some;
}

}  // namespace likeness
