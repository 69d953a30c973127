#include "core/geometry/moments.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/moments.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// `sums` runs through i, then j, then k.
void addMoments(const PointBlock& block, int highest, LaneSums* sums) {
  const hn::CappedTag<float, PointBlock::widestVector> d;
  for (int point = 0; point < block.count; point += static_cast<int>(hn::Lanes(d))) {
    const auto x = hn::Load(d, block.coordinates[0] + point);
    const auto y = hn::Load(d, block.coordinates[1] + point);
    const auto z = hn::Load(d, block.coordinates[2] + point);
    LaneSums* sum = sums;
    auto withX = hn::Load(d, block.weights + point);
    for (int i = 0; i <= highest; ++i, withX = hn::Mul(withX, x)) {
      auto withY = withX;
      for (int j = 0; i + j <= highest; ++j, withY = hn::Mul(withY, y)) {
        auto term = withY;
        for (int k = 0; i + j + k <= highest; ++k, ++sum, term = hn::Mul(term, z)) {
          hn::Store(hn::Add(hn::Load(d, sum->lanes), term), d, sum->lanes);
        }
      }
    }
  }
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

namespace {

int countBelow(int order) {
  return order * (order + 1) * (order + 2) / 6;
}

}  // namespace

HWY_EXPORT(addMoments);

int momentCount(int lowest, int highest) {
  return countBelow(highest + 1) - countBelow(lowest);
}

std::vector<float> moments(const Points& points, std::span<const float> weights, int lowest, int highest) {
  // Longer sums than this would lose too much in single precision.
  constexpr Eigen::Index run = 32 * PointBlock::capacity;
  std::vector<double> totals(countBelow(highest + 1));
  for (Eigen::Index start = 0; start < points.rows(); start += run) {
    std::vector<LaneSums> sums(totals.size());
    for (Eigen::Index first = start; first < std::min(start + run, points.rows());
         first += PointBlock::capacity) {
      HWY_DYNAMIC_DISPATCH(addMoments)(PointBlock(points, weights, first), highest, sums.data());
    }
    auto sum = sums.begin();
    for (int i = 0; i <= highest; ++i) {
      for (int j = 0; i + j <= highest; ++j) {
        for (int k = 0; i + j + k <= highest; ++k, ++sum)
          totals[countBelow(i + j + k) + (j + k) * (j + k + 1) / 2 + k] += sum->total();
      }
    }
  }
  return {totals.begin() + countBelow(lowest), totals.end()};
}

}  // namespace likeness
#endif
