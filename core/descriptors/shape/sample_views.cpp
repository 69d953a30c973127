#include "core/descriptors/shape/sample_views.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/descriptors/shape/sample_views.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr int width = 16;
using Floats = hn::CappedTag<float, width>;
using Vec = hn::Vec<Floats>;

// One coordinate of some points, under a view that is stored by columns of four.
HWY_INLINE Vec project(const float* view, int axis, const float* points, Eigen::Index count) {
  const Floats d;
  Vec sum = hn::Set(d, view[12 + axis]);
#pragma GCC unroll 3
  for (int k = 0; k < 3; ++k)
    sum = hn::MulAdd(hn::LoadU(d, points + k * count), hn::Set(d, view[4 * k + axis]), sum);
  return sum;
}

}  // namespace

void findBounds(const float* view, const float* points, Eigen::Index count, float* lows, float* highs) {
  const Floats d;
  for (int axis = 0; axis < 3; ++axis) {
    Vec low = project(view, axis, points, count);
    Vec high = low;
    for (Eigen::Index i = 0; i < count; i += hn::Lanes(d)) {
      const Vec value = project(view, axis, points + i, count);
      low = hn::Min(low, value);
      high = hn::Max(high, value);
    }
    lows[axis] = hn::GetLane(hn::MinOfLanes(d, low));
    highs[axis] = hn::GetLane(hn::MaxOfLanes(d, high));
  }
}

void fillEmptyPixels(const float* view, const float* points, Eigen::Index count, int size,
                     DepthImage& image) {
  const Floats d;
  const hn::RebindToSigned<Floats> di;
  const std::vector<float> drawn = image.front;
  for (Eigen::Index i = 0; i < count; i += hn::Lanes(d)) {
    const Vec x = hn::Floor(project(view, 0, points + i, count));
    const Vec y = hn::Floor(project(view, 1, points + i, count));
    const auto pixel = hn::ConvertTo(
        di, hn::Clamp(hn::MulAdd(y, hn::Set(d, size), x), hn::Zero(d), hn::Set(d, size * size - 1)));
    const auto empty = hn::Eq(hn::GatherIndex(d, drawn.data(), pixel), hn::Set(d, DepthImage::emptyFront));
    if (hn::AllFalse(d, empty)) continue;
    alignas(64) std::int32_t pixels[width];
    alignas(64) float heights[width];
    hn::Store(pixel, di, pixels);
    hn::Store(project(view, 2, points + i, count), d, heights);
    std::uint8_t mask[8] = {};
    hn::StoreMaskBits(d, empty, mask);
    for (unsigned rest = mask[0] | mask[1] << 8U; rest != 0; rest &= rest - 1) {
      const int k = std::countr_zero(rest);
      image.front[pixels[k]] = std::max(image.front[pixels[k]], heights[k]);
      image.back[pixels[k]] = std::min(image.back[pixels[k]], heights[k]);
    }
  }
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(findBounds);
HWY_EXPORT(fillEmptyPixels);

Eigen::AlignedBox3f boundsAlong(const Eigen::Matrix3f& axes, const Eigen::MatrixX3f& points) {
  Eigen::AlignedBox3f box;
  HWY_DYNAMIC_DISPATCH(findBounds)(Projection(axes).data(), points.data(), points.rows(), box.min().data(),
                                   box.max().data());
  return box;
}

void keepThinParts(const Projection& view, const Eigen::MatrixX3f& points, int size, DepthImage& image) {
  HWY_DYNAMIC_DISPATCH(fillEmptyPixels)(view.data(), points.data(), points.rows(), size, image);
}

}  // namespace likeness
#endif
