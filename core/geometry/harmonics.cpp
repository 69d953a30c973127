// Y(l, m) is (x + iy)^m times a polynomial in z, and both have recurrences, so no angle is ever computed.

#include "core/geometry/harmonics.h"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/harmonics.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// For each m and each l from m up, `steps` holds the two factors that lead to the next polynomial, and
/// `sums` a vector of real parts and one of imaginary parts. `starts` holds each m's first polynomial, a
/// constant.
void addHarmonics(const PointBlock& block, int bands, const float* starts, const float* steps,
                  LaneSums* sums) {
  const hn::CappedTag<float, PointBlock::widestVector> d;
  for (int i = 0; i < block.count; i += static_cast<int>(hn::Lanes(d))) {
    const auto x = hn::Load(d, block.coordinates[0] + i);
    const auto y = hn::Load(d, block.coordinates[1] + i);
    const auto z = hn::Load(d, block.coordinates[2] + i);
    auto real = hn::Load(d, block.weights + i);
    auto imaginary = hn::Zero(d);
    for (int m = 0, at = 0; m < bands; ++m) {
      auto current = hn::Set(d, starts[m]);
      auto previous = hn::Zero(d);
      for (int l = m; l < bands; ++l, at += 2) {
        float* realSum = sums[at].lanes;
        float* imaginarySum = sums[at + 1].lanes;
        hn::Store(hn::MulAdd(current, real, hn::Load(d, realSum)), d, realSum);
        hn::Store(hn::MulAdd(current, imaginary, hn::Load(d, imaginarySum)), d, imaginarySum);
        const auto next = hn::MulSub(hn::Mul(z, hn::Set(d, steps[at])), current,
                                     hn::Mul(previous, hn::Set(d, steps[at + 1])));
        previous = current;
        current = next;
      }
      const auto turned = hn::MulAdd(real, x, hn::Mul(imaginary, y));
      imaginary = hn::MulSub(imaginary, x, hn::Mul(real, y));
      real = turned;
    }
  }
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(addHarmonics);

std::vector<std::complex<float>> sphericalHarmonics(const Points& directions, const Eigen::ArrayXf& weights,
                                                    int bands) {
  std::vector<float> starts = {std::sqrt(1 / (4 * std::numbers::pi_v<float>))};
  std::vector<float> steps;
  steps.reserve(2 * harmonicIndex(bands, 0));
  for (int m = 0; m < bands; ++m) {
    starts.push_back(starts.back() * std::sqrt((2 * m + 3.0F) / (2 * m + 2)));
    float lastFactor = 1;
    for (int l = m + 1; l <= bands; ++l) {
      const float factor = std::sqrt((4.0F * l * l - 1) / (l * l - m * m));
      steps.insert(steps.end(), {factor, factor / lastFactor});
      lastFactor = factor;
    }
  }

  std::vector<LaneSums> sums(steps.size());
  for (Eigen::Index first = 0; first < directions.rows(); first += PointBlock::capacity) {
    const PointBlock block(directions, {weights.data(), weights.data() + weights.size()}, first);
    HWY_DYNAMIC_DISPATCH(addHarmonics)(block, bands, starts.data(), steps.data(), sums.data());
  }

  std::vector<std::complex<float>> coefficients(harmonicIndex(bands, 0));
  for (int m = 0, at = 0; m < bands; ++m) {
    for (int l = m; l < bands; ++l, at += 2)
      coefficients[harmonicIndex(l, m)] = {sums[at].total(), sums[at + 1].total()};
  }
  return coefficients;
}

}  // namespace likeness
#endif
