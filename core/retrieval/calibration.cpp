#include "core/retrieval/calibration.h"

#include <algorithm>
#include <cmath>

namespace likeness {

Calibration::Calibration(const NeighbourLists& lists, std::optional<float> alikeDistance) {
  std::vector<float> gaps;
  for (std::size_t row = 0; row < lists.size(); ++row) {
    const auto neighbours = lists.of(row);
    const auto other = std::ranges::upper_bound(neighbours, lists.copyDistance(), {}, &Neighbour::distance);
    if (other != neighbours.end()) gaps.push_back(other->distance);
  }
  if (!gaps.empty()) {
    const auto quantile = gaps.begin() + gaps.size() * 94 / 100;
    std::ranges::nth_element(gaps, quantile);
    closeDistance_ = *quantile;
  }
  if (alikeDistance) {
    // The term's own figure counts for as much as this many models.
    constexpr float priorModels = 20;
    const float blended =
        std::lerp(*alikeDistance, closeDistance_, gaps.size() / (gaps.size() + priorModels));
    closeDistance_ = std::clamp(blended, 0.8F * *alikeDistance, 1.2F * *alikeDistance);
  }
}

float Calibration::similarity(float distance) const {
  if (distance <= 0) return 1;
  const float ratio = distance / std::max(closeDistance_, 1e-30F);
  return 1 / (1 + ratio * ratio * (0.5F + 0.5F * ratio * ratio * ratio * ratio));
}

}  // namespace likeness
