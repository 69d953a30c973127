#include "core/retrieval/nearest.h"

#include <algorithm>

namespace likeness {

std::vector<Neighbour> nearest(std::span<const float> distances, std::size_t count, const Admits& admits) {
  std::vector<Neighbour> found;
  found.reserve(distances.size());
  for (std::uint32_t row = 0; row < distances.size(); ++row) {
    if (admits(row)) found.push_back({row, distances[row]});
  }
  const auto before = [](const Neighbour& a, const Neighbour& b) {
    return a.distance < b.distance || (a.distance == b.distance && a.row < b.row);
  };
  if (count < found.size()) {
    std::ranges::nth_element(found, found.begin() + count, before);
    found.resize(count);
  }
  std::ranges::sort(found, before);
  return found;
}

std::vector<Neighbour> nearestAmong(std::span<const float> distances, std::span<const std::size_t> rows,
                                    std::size_t count, const Admits& admits) {
  std::vector<Neighbour> found =
      nearest(distances, count, [&](std::size_t place) { return admits(rows[place]); });
  for (Neighbour& each : found) each.row = rows[each.row];
  return found;
}

}  // namespace likeness
