#include "core/retrieval/shape/panel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/retrieval/shape/panel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void multiplyPanel(const Eigen::Ref<const Matrix>& left, const Eigen::Ref<const Panel>& right, float* product,
                   Eigen::Index stride) {
  const hn::CappedTag<float, panelWidth> d;
  constexpr int lanes = hn::MaxLanes(d);
  constexpr int across = panelWidth / lanes;
  // Twelve sums hide the latency of a multiply-add and fit in the registers, and divide the usual row counts.
  constexpr int together = std::max(12 / across, 1);
  const Eigen::Index last = left.rows() - 1;
  for (Eigen::Index first = 0; first <= last; first += together) {
    hn::Vec<decltype(d)> sums[together * across];
    const float* rows[together];
#pragma GCC unroll 16
    for (int i = 0; i < together * across; ++i) {
      sums[i] = hn::Zero(d);
      rows[i / across] = left.data() + std::min(first + i / across, last) * left.outerStride();
    }
    const float* column = right.data();
    for (Eigen::Index k = 0; k < left.cols(); ++k, column += right.outerStride()) {
#pragma GCC unroll 16
      for (int i = 0; i < together * across; ++i)
        sums[i] =
            hn::MulAdd(hn::Set(d, rows[i / across][k]), hn::LoadU(d, column + i % across * lanes), sums[i]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < together * across; ++i)
      hn::StoreU(sums[i], d, product + std::min(first + i / across, last) * stride + i % across * lanes);
  }
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(multiplyPanel);

void multiply(const Eigen::Ref<const Matrix>& left, const Eigen::Ref<const Panel>& right,
              Eigen::Ref<Panel> product) {
  if (product.rows() == 0) return;
  HWY_DYNAMIC_DISPATCH(multiplyPanel)(left, right, &product(0, 0), product.outerStride());
}

}  // namespace likeness
#endif
