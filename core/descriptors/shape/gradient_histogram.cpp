#include "core/descriptors/shape/gradient_histogram.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/descriptors/shape/gradient_histogram.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vec = hn::Vec<Floats>;

constexpr int size = gradientImageSize;
constexpr int stride = size + 16;

// An image inside a border of zeros. The padding of one row is also that of the next.
struct alignas(64) Bordered {
  float pixels[(size + 3) * stride] = {};

  float* row(int y) { return pixels + (y + 1) * stride + 16; }
};

// Votes by cell row, direction and pixel column. The rows beyond each end take the votes that fall outside.
struct alignas(64) ColumnVotes {
  float at[mostGradientCells + 2][gradientDirections][size];
};

// The cell centre before a pixel, counted from 1, and how far the pixel is toward the next.
constexpr std::pair<int, float> placeAmongCells(int pixel, int cells) {
  const float position = (pixel + 0.5F) * cells / size + 0.5F;
  return {static_cast<int>(position), position - static_cast<int>(position)};
}

void blurAlong(int step, Bordered& source, Bordered& target) {
  const Floats d;
  for (int y = 0; y < size; ++y) {
    for (std::size_t x = 0; x < size; x += hn::Lanes(d)) {
      const float* pixel = source.row(y) + x;
      const Vec sides = hn::Add(hn::LoadU(d, pixel - step), hn::LoadU(d, pixel + step));
      hn::Store(hn::MulAdd(sides, hn::Set(d, 0.25F), hn::Mul(hn::Load(d, pixel), hn::Set(d, 0.5F))), d,
                target.row(y) + x);
    }
  }
}

void voteRow(Bordered& image, int y, int cells, ColumnVotes& votes) {
  const Floats d;
  const auto [cell, toward] = placeAmongCells(y, cells);
  const Vec after = hn::Set(d, toward);
  const Vec before = hn::Set(d, 1 - toward);
  for (std::size_t x = 0; x < size; x += hn::Lanes(d)) {
    const float* pixel = image.row(y) + x;
    const Vec dx = hn::Sub(hn::LoadU(d, pixel + 1), hn::LoadU(d, pixel - 1));
    const Vec dy = hn::Sub(hn::Load(d, pixel + stride), hn::Load(d, pixel - stride));
    const Vec longer = hn::Max(hn::Abs(dx), hn::Abs(dy));
    // The root would turn the rounding errors of a flat face into real votes.
    const auto sloped = hn::Gt(longer, hn::Set(d, 1e-5F));
    if (hn::AllFalse(d, sloped)) continue;
    const Vec strength = hn::IfThenElseZero(sloped, hn::Sqrt(hn::Sqrt(hn::MulAdd(dx, dx, hn::Mul(dy, dy)))));

    // The angle from the nearest axis toward the nearest diagonal, as a share of 45 degrees, to 0.005.
    const Vec tangent = hn::Div(hn::Min(hn::Abs(dx), hn::Abs(dy)), hn::Max(longer, hn::Set(d, 1e-5F)));
    const Vec angle = hn::Mul(tangent, hn::NegMulAdd(tangent, hn::Set(d, 0.3476F), hn::Set(d, 1.3476F)));
    const Vec diagonal = hn::Mul(strength, angle);
    const Vec axial = hn::Sub(strength, diagonal);

    const auto right = hn::Gt(dx, hn::Zero(d));
    const auto up = hn::Gt(dy, hn::Zero(d));
    const auto level = hn::Eq(longer, hn::Abs(dx));
    const auto cast = [&, cell = cell](int direction, hn::Mask<Floats> half, Vec vote) {
      // A vote goes to one of two opposite directions.
      for (int side = 0; side < 2; ++side) {
        const Vec share = side == 0 ? hn::IfThenElseZero(half, vote) : hn::IfThenZeroElse(half, vote);
        float* first = votes.at[cell][direction + 4 * side] + x;
        float* second = votes.at[cell + 1][direction + 4 * side] + x;
        hn::Store(hn::MulAdd(share, before, hn::Load(d, first)), d, first);
        hn::Store(hn::MulAdd(share, after, hn::Load(d, second)), d, second);
      }
    };
    cast(0, right, hn::IfThenElseZero(level, axial));
    cast(1, up, hn::IfThenZeroElse(hn::Xor(right, up), diagonal));
    cast(2, up, hn::IfThenZeroElse(level, axial));
    cast(3, up, hn::IfThenElseZero(hn::Xor(right, up), diagonal));
  }
}

}  // namespace

void histogramOfGradients(const float* pixels, int cells, float* histogram) {
  Bordered image;
  Bordered halfBlurred;
  for (int y = 0; y < size; ++y) std::memcpy(image.row(y), pixels + y * size, size * sizeof(float));
  blurAlong(1, image, halfBlurred);
  blurAlong(stride, halfBlurred, image);

  ColumnVotes votes;
  std::memset(votes.at, 0, (cells + 2) * sizeof votes.at[0]);
  for (int y = 0; y < size; ++y) voteRow(image, y, cells, votes);

  alignas(64) float shares[mostGradientCells + 2][size] = {};
  for (int x = 0; x < size; ++x) {
    const auto [cell, toward] = placeAmongCells(x, cells);
    shares[cell][x] = 1 - toward;
    shares[cell + 1][x] = toward;
  }
  const Floats d;
  for (int row = 1; row <= cells; ++row) {
    for (int column = 1; column <= cells; ++column) {
      for (const float* direction : votes.at[row]) {
        Vec sum = hn::Zero(d);
        for (std::size_t x = 0; x < size; x += hn::Lanes(d)) {
          sum = hn::MulAdd(hn::Load(d, direction + x), hn::Load(d, shares[column] + x), sum);
        }
        *histogram++ = hn::GetLane(hn::SumOfLanes(d, sum));
      }
    }
  }
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(histogramOfGradients);

void gradientHistogram(std::span<const float> image, int cells, std::span<float> histogram) {
  HWY_DYNAMIC_DISPATCH(histogramOfGradients)(image.data(), cells, histogram.data());
}

}  // namespace likeness
#endif
