#include "core/geometry/histogram.h"

#include <array>
#include <numbers>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/histogram.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE void binVector(Tag d, const float* values, float bins, std::int32_t* result) {
  const hn::RebindToSigned<Tag> di;
  const auto position = hn::Mul(hn::LoadU(d, values), hn::Set(d, bins));
  // Unlike Max, the comparison sends NaN to a bin on every processor.
  const auto positive = hn::IfThenElseZero(hn::Gt(position, hn::Zero(d)), position);
  hn::StoreU(hn::ConvertTo(di, hn::Min(positive, hn::Set(d, bins - 1))), di, result);
}

template <class Tag>
HWY_INLINE void angleVector(Tag d, float* values) {
  const auto cosine = hn::Clamp(hn::LoadU(d, values), hn::Set(d, -1), hn::Set(d, 1));
  hn::StoreU(hn::Mul(hn::Acos(d, cosine), hn::Set(d, std::numbers::inv_pi_v<float>)), d, values);
}

void findBins(const float* values, std::size_t count, float bins, std::int32_t* result) {
  const hn::ScalableTag<float> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) binVector(d, values + i, bins, result + i);
  for (; i < count; ++i) binVector(hn::CappedTag<float, 1>(), values + i, bins, result + i);
}

void findAngles(float* values, std::size_t count) {
  const hn::ScalableTag<float> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) angleVector(d, values + i);
  for (; i < count; ++i) angleVector(hn::CappedTag<float, 1>(), values + i);
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(findBins);
HWY_EXPORT(findAngles);

Eigen::ArrayXi binsOf(const Eigen::ArrayXf& values, int bins) {
  Eigen::ArrayXi result(values.size());
  HWY_DYNAMIC_DISPATCH(findBins)(values.data(), values.size(), static_cast<float>(bins), result.data());
  return result;
}

Eigen::ArrayXf halfTurns(Eigen::ArrayXf cosines) {
  HWY_DYNAMIC_DISPATCH(findAngles)(cosines.data(), cosines.size());
  return cosines;
}

std::vector<float> shares(const Eigen::ArrayXi& indices, int count) {
  // Neighbours often vote alike. With tallies taken in turn, one need not wait for the last.
  std::vector<std::array<std::uint32_t, 4>> tallies(count);
  for (Eigen::Index i = 0; i < indices.size(); ++i) ++tallies[indices[i]][i & 3];
  std::vector<float> votes;
  votes.reserve(count);
  for (const auto& [a, b, c, d] : tallies) votes.push_back(static_cast<float>(a + b + c + d));
  return scaledToSum(std::move(votes));
}

std::vector<float> scaledToSum(std::vector<float> values, float sum) {
  const double total = std::accumulate(values.begin(), values.end(), 0.0);
  const double factor = total > 0 ? sum / total : 0;
  for (float& value : values) value = static_cast<float>(value * factor);
  return values;
}

}  // namespace likeness
#endif
