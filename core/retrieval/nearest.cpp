#include "core/retrieval/nearest.h"

#include <algorithm>
#include <limits>

namespace likeness {

std::vector<Neighbour> nearest(std::span<const float> distances, std::size_t count, const Admits& admits) {
  const auto before = [](const Neighbour& a, const Neighbour& b) {
    return a.distance < b.distance || (a.distance == b.distance && a.row < b.row);
  };
  count = std::min(count, distances.size());
  std::vector<Neighbour> found;
  // Once enough are found, nearly every row is passed over for being no nearer than the best that was
  // dropped.
  float bound = std::numeric_limits<float>::quiet_NaN();  // Until then, nothing reaches it.
  const auto keepBest = [&] {
    std::ranges::nth_element(found, found.begin() + count, before);
    bound = found[count].distance;
    found.resize(count);
  };
  for (std::uint32_t row = 0; row < distances.size(); ++row) {
    if (distances[row] >= bound || !admits(row)) continue;
    found.push_back({row, distances[row]});
    if (found.size() > 2 * count) keepBest();
  }
  if (found.size() > count) keepBest();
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
