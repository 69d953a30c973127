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
  // Enough independent sums to hide the latency of a multiply-add, and a divisor of the usual row counts.
  constexpr int together = 12;
  const hn::CappedTag<float, panelWidth> d;
  const Eigen::Index last = left.rows() - 1;
  for (Eigen::Index first = 0; first <= last; first += together) {
    for (std::size_t lane = 0; lane < panelWidth; lane += hn::Lanes(d)) {
      hn::Vec<decltype(d)> sums[together];
      const float* rows[together];
#pragma GCC unroll 12
      for (int i = 0; i < together; ++i) {
        sums[i] = hn::Zero(d);
        rows[i] = left.data() + std::min(first + i, last) * left.outerStride();
      }
      const float* column = right.data() + lane;
      for (Eigen::Index k = 0; k < left.cols(); ++k, column += right.outerStride()) {
        const auto values = hn::LoadU(d, column);
#pragma GCC unroll 12
        for (int i = 0; i < together; ++i) sums[i] = hn::MulAdd(hn::Set(d, rows[i][k]), values, sums[i]);
      }
#pragma GCC unroll 12
      for (int i = 0; i < together; ++i) {
        hn::StoreU(sums[i], d, product + std::min(first + i, last) * stride + lane);
      }
    }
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
