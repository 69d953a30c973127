#include "core/retrieval/symmetric_matcher.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/retrieval/symmetric_matcher.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Orbits go in pairs, because processors multiply and add 16-bit integers two at a time. A block is ordered
// by pair, frequency, model and orbit; a probe by pair, frequency, order of the axes and orbit.
HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t blockSize = SymmetricMatcher::blockSize;

// The Walsh-Hadamard transform across eight rows, in each of their `width` columns.
template <class Value>
void transformRows(Value* rows, std::size_t width) {
  const hn::CappedTag<Value, 64 / sizeof(Value)> d;
  for (int bit = 1; bit < axisFlipCount; bit *= 2) {
    for (int row = 0; row < axisFlipCount; ++row) {
      if ((row & bit) != 0) continue;
      for (std::size_t column = 0; column < width; column += hn::Lanes(d)) {
        Value* first = rows + row * width + column;
        const auto a = hn::Load(d, first);
        const auto b = hn::Load(d, first + bit * width);
        hn::Store(hn::Add(a, b), d, first);
        hn::Store(hn::Sub(a, b), d, first + bit * width);
      }
    }
  }
}

}  // namespace

void transformBlock(std::int16_t* values, std::size_t pairs) {
  for (std::size_t pair = 0; pair < pairs; ++pair)
    transformRows(values + pair * axisFlipCount * 2 * blockSize, 2 * blockSize);
}

// Gives eight times the dot product for each symmetry and model.
void correlate(const std::int16_t* probe, const std::int16_t* block, std::size_t pairs,
               std::int32_t* products) {
#if HWY_TARGET == HWY_SCALAR
  // A vector of one lane cannot hold a pair.
  std::fill_n(products, cubeSymmetryCount * blockSize, 0);
  for (std::size_t row = 0; row < pairs * axisFlipCount; ++row) {
    for (std::size_t order = 0; order < axisOrderCount; ++order) {
      for (std::size_t i = 0; i < 2 * blockSize; ++i) {
        products[(order * axisFlipCount + row % axisFlipCount) * blockSize + i / 2] +=
            probe[(row * axisOrderCount + order) * 2 + i % 2] * block[row * 2 * blockSize + i];
      }
    }
  }
#else
  const hn::CappedTag<std::int32_t, blockSize> d;
  const hn::Repartition<std::int16_t, decltype(d)> narrow;
  for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(d)) {
    for (std::size_t frequency = 0; frequency < axisFlipCount; ++frequency) {
      hn::Vec<decltype(d)> sums[axisOrderCount];
      hn::Vec<decltype(d)> spare[axisOrderCount];
#pragma GCC unroll 6
      for (int order = 0; order < axisOrderCount; ++order) sums[order] = spare[order] = hn::Zero(d);
      for (std::size_t row = frequency; row < pairs * axisFlipCount; row += axisFlipCount) {
        const auto models = hn::Load(narrow, block + (row * blockSize + lane) * 2);
#pragma GCC unroll 6
        for (int order = 0; order < axisOrderCount; ++order) {
          std::int32_t both = 0;
          std::memcpy(&both, probe + (row * axisOrderCount + order) * 2, sizeof both);
          sums[order] = hn::ReorderWidenMulAccumulate(d, models, hn::BitCast(narrow, hn::Set(d, both)),
                                                      sums[order], spare[order]);
        }
      }
#pragma GCC unroll 6
      for (int order = 0; order < axisOrderCount; ++order) {
        hn::Store(hn::RearrangeToOddPlusEven(sums[order], spare[order]), d,
                  products + (order * axisFlipCount + frequency) * blockSize + lane);
      }
    }
  }
#endif
  for (int order = 0; order < axisOrderCount; ++order)
    transformRows(products + order * axisFlipCount * blockSize, blockSize);
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(transformBlock);
HWY_EXPORT(correlate);

namespace {

float inverseNormOf(SymmetricMatcher::Vector vector) {
  const Eigen::Map<const Eigen::VectorX<std::uint8_t>> values(vector.data(), vector.size());
  return 1 / std::sqrt(static_cast<float>(std::max(values.cast<int>().squaredNorm(), 1)));
}

}  // namespace

SymmetricMatcher::SymmetricMatcher(const ShapeChannel& channel) {
  std::array<std::vector<int>, 3> mirrored;
  for (int axis = 0; axis < 3; ++axis) mirrored[axis] = channel.destinations(cubeSymmetry(1 << axis));
  std::vector<Orbit> orbits;
  for (int entry = 0; entry < channel.length; ++entry) {
    Orbit orbit{entry};
    for (int axis = 0; axis < 3; ++axis) {
      for (int flips = 0; flips < 1 << axis; ++flips)
        orbit[flips + (1 << axis)] = mirrored[axis][orbit[flips]];
    }
    if (std::ranges::min(orbit) != entry) continue;
    orbits.push_back(orbit);
    repeats_.push_back(std::ranges::count(orbit, entry));
  }
  orbits.resize(orbits.size() + orbits.size() % 2);
  repeats_.resize(orbits.size());

  for (int order = 0; order < axisOrderCount; ++order) {
    const std::vector<int> sources = channel.destinations(cubeSymmetry(order * axisFlipCount).transpose());
    orbits_[order] = orbits;
    for (Orbit& orbit : orbits_[order]) {
      for (int& entry : orbit) entry = sources[entry];
    }
  }
}

SymmetricMatcher::Probe SymmetricMatcher::probe(Vector query) const {
  // The six orders are transformed as if they were six models.
  const Block orders =
      transformed(axisOrderCount, [&](std::size_t order) { return std::pair(query, &orbits_[order]); });
  Probe probe{std::vector<std::int16_t>(repeats_.size() * cubeSymmetryCount), inverseNormOf(query)};
  for (std::size_t row = 0; row < repeats_.size() / 2 * axisFlipCount; ++row) {
    for (std::size_t half = 0; half < 2; ++half) {
      const int repeats = repeats_[row / axisFlipCount * 2 + half];
      if (repeats == 0) continue;
      // The transform of a repeated orbit is a multiple of the repeat, so the shift is exact.
      const int shift = std::countr_zero(static_cast<unsigned>(repeats));
      for (std::size_t order = 0; order < axisOrderCount; ++order) {
        probe.spectra[(row * axisOrderCount + order) * 2 + half] =
            orders.spectra[(row * blockSize + order) * 2 + half] >> shift;
      }
    }
  }
  return probe;
}

SymmetricMatcher::Block SymmetricMatcher::block(std::span<const Vector> models) const {
  Block block =
      transformed(models.size(), [&](std::size_t model) { return std::pair(models[model], &orbits_[0]); });
  std::ranges::transform(models, block.inverseNorms.begin(), inverseNormOf);
  return block;
}

SymmetricMatcher::Block SymmetricMatcher::transformed(std::size_t lanes, const LaneSource& sourceOf) const {
  const std::size_t length = repeats_.size() * axisFlipCount * blockSize;
  Block block{.spectra = hwy::AllocateAligned<std::int16_t>(length)};
  std::fill_n(block.spectra.get(), length, 0);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const auto [values, orbits] = sourceOf(lane);
    for (std::size_t i = 0; i < orbits->size(); ++i) {
      std::int16_t* target = &block.spectra[(i / 2 * axisFlipCount * blockSize + lane) * 2 + i % 2];
#pragma GCC unroll 8
      for (int flips = 0; flips < axisFlipCount; ++flips)
        target[flips * 2 * blockSize] = values[(*orbits)[i][flips]];
    }
  }
  HWY_DYNAMIC_DISPATCH(transformBlock)(block.spectra.get(), repeats_.size() / 2);
  return block;
}

SymmetricMatcher::Cosines SymmetricMatcher::cosines(const Probe& probe, const Block& block) const {
  alignas(64) Eigen::Array<std::int32_t, blockSize, cubeSymmetryCount> products;
  HWY_DYNAMIC_DISPATCH(correlate)(probe.spectra.data(), block.spectra.get(), repeats_.size() / 2,
                                  products.data());
  return products.cast<float>().colwise() * (block.inverseNorms * (probe.inverseNorm / axisFlipCount)).eval();
}

}  // namespace likeness
#endif
