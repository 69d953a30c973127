// The all-pairs kernel. Like a matrix product, it keeps a tile of sums in registers (a few queries by two
// vectors of models), so that each value that it loads is used many times. A measure only says what is added.

#include "core/measures/kernel.h"

#include <hwy/cache_control.h>

#include <array>
#include <cstdint>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/measures/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Limits = std::numeric_limits<float>;
using Floats = hn::CappedTag<float, modelsPerPanel / 2>;
using Ints = hn::RebindToSigned<Floats>;
using Vec = hn::Vec<Floats>;

constexpr std::size_t lanes = hn::MaxLanes(Floats());
/// Queries in a tile: as many as the registers hold, which is fewer where a step needs many of its own.
constexpr std::size_t tallTile = lanes == 16 ? 8 : 4;
constexpr std::size_t shortTile = lanes == 16 ? 2 : 1;

HWY_INLINE Vec all(float value) {
  return hn::Set(Floats(), value);
}

/// first + x · (second + x · (…))
template <class... Rest>
HWY_INLINE Vec polynomial(Vec x, float first, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return all(first);
  } else {
    return hn::MulAdd(polynomial(x, rest...), x, all(first));
  }
}

// These two are minimax fits. Highway's own functions spend time on digits that no ranking needs.

/// Within 3e-6, and finite even for 0 and infinity.
HWY_INLINE Vec log2(Vec x) {
  const auto bits = hn::BitCast(Ints(), x);
  const auto exponent = hn::ShiftRight<23>(bits - hn::BitCast(Ints(), all(0.70710678F)));
  const Vec f = hn::BitCast(Floats(), bits - hn::ShiftLeft<23>(exponent)) - all(1);
  const Vec series =
      polynomial(f, 1.4427135F, -0.721131861F, 0.479348063F, -0.367489934F, 0.322154313F, -0.206591323F);
  return hn::MulAdd(series, f, hn::ConvertTo(Floats(), exponent));
}

/// Within a relative 2e-7, for x from −125 up to 128.
HWY_INLINE Vec exp2(Vec x) {
  const Vec rounder = all(0x1.8p23F);  // Adding it leaves the nearest integer in the lowest bits.
  const Vec rounded = x + rounder;
  const Vec series = polynomial(x - (rounded - rounder), 1.0F, 0.693147004F, 0.240222424F, 0.0555073358F,
                                0.00967151206F, 0.00132647261F);
  return hn::BitCast(Floats(), hn::BitCast(Ints(), series) + hn::ShiftLeft<23>(hn::BitCast(Ints(), rounded)));
}

/// For each lane, the factor that an octal digit of its exponent stands for.
template <int digit>
HWY_INLINE Vec factorOf(Vec x, const PowerTable& table) {
  const hn::RebindToUnsigned<Floats> words;
  auto index = hn::BitCast(Ints(), hn::ShiftRight<23 + 3 * digit>(hn::BitCast(words, x)));
  // x86 ignores an index's high bits by itself, but Highway's own checks do not know that.
  if constexpr (!HWY_ARCH_X86 || HWY_IS_DEBUG_BUILD) index = hn::And(index, hn::Set(Ints(), 7));
  return hn::TableLookupLanes(hn::LoadU(Floats(), table.factors[digit].data()),
                              hn::IndicesFromVec(Floats(), index));
}

/// sum + xᵖ, for the setup's p, from −1 to 1. It is finite even for 0, and x with its sign bit set adds
/// nothing.
template <bool negativePower = false>
HWY_INLINE Vec addPower(Vec sum, Vec x, const KernelSetup& setup) {
  if constexpr (lanes < 8) {
    const auto negative = hn::RebindMask(Floats(), hn::BitCast(Ints(), x) < hn::Zero(Ints()));
    return sum + hn::IfThenZeroElse(negative, exp2(hn::Max(log2(hn::Abs(x)) * all(setup.power), all(-125))));
  } else {
    const PowerTable& table = setup.table;
    const Vec mantissa = hn::OrAnd(all(1), x, hn::BitCast(Floats(), hn::Set(Ints(), (1 << 23) - 1)));
    const auto& c = table.coefficients;
    const Vec series = negativePower ? polynomial(mantissa, c[0], c[1], c[2], c[3], c[4], c[5])
                                     : polynomial(mantissa, c[0], c[1], c[2], c[3], c[4]);
    return hn::MulAdd(factorOf<0>(x, table) * factorOf<1>(x, table) * factorOf<2>(x, table), series, sum);
  }
}

/// 0 for 0 / 0. The divisor is not negative.
HWY_INLINE Vec ratio(Vec top, Vec bottom) {
  return top / hn::Max(bottom, all(Limits::denorm_min()));
}

/// One query and one vector of models.
struct Pair {
  const KernelSetup& setup;
  const float* query;
  const float* models;

  [[nodiscard]] HWY_INLINE Vec x(std::size_t i) const { return all(query[i]); }
  [[nodiscard]] HWY_INLINE Vec y(std::size_t i) const {
    return hn::Load(Floats(), models + i * modelsPerPanel);
  }
  [[nodiscard]] HWY_INLINE Vec difference(std::size_t i) const { return x(i) - y(i); }
  [[nodiscard]] HWY_INLINE Vec sum(std::size_t i) const { return x(i) + y(i); }
  [[nodiscard]] HWY_INLINE std::size_t second(std::size_t i) const { return setup.length + i; }
  [[nodiscard]] HWY_INLINE Vec total(Total which) const { return sum(setup.stride - TotalCount + which); }
};

/// What the steps below share. Each has `add`, for one value of a pair, and may replace the rest.
struct Step {
  using State = Vec;
  static constexpr std::size_t rows = tallTile;
  static HWY_INLINE Vec start(const Pair& /*pair*/) { return all(0); }
  static HWY_INLINE Vec finish(Vec sum, const Pair& /*pair*/) { return sum; }
};

/// A second pass over one pair. Four chains hide the latency that a tile would.
template <class Add>
HWY_INLINE Vec passOver(const Pair& pair) {
  std::array<Vec, 4> sums{all(0), all(0), all(0), all(0)};
  std::size_t i = 0;
  for (; i + 4 <= pair.setup.length; i += 4) {
#pragma GCC unroll 4
    for (std::size_t chain = 0; chain < 4; ++chain) sums[chain] = Add::add(sums[chain], pair, i + chain);
  }
  for (; i < pair.setup.length; ++i) sums[0] = Add::add(sums[0], pair, i);
  return Add::join(Add::join(sums[0], sums[1]), Add::join(sums[2], sums[3]));
}

struct Manhattan : Step {
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return sum + hn::Abs(pair.difference(i));
  }
};

struct BrayCurtis : Manhattan {
  static HWY_INLINE Vec finish(Vec sum, const Pair& pair) { return ratio(sum, pair.total(SumOfMagnitudes)); }
};

struct Chebyshev : Step {
  static HWY_INLINE Vec add(Vec widest, const Pair& pair, std::size_t i) {
    return hn::Max(widest, hn::Abs(pair.difference(i)));
  }
  static HWY_INLINE Vec join(Vec a, Vec b) { return hn::Max(a, b); }
};

struct SquaredDifferences {
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return hn::MulAdd(pair.difference(i), pair.difference(i), sum);
  }
  static HWY_INLINE Vec join(Vec a, Vec b) { return a + b; }
};

/// |x|² + |y|² − 2xy takes one operation a value, but cancels for close pairs. Those are done again directly.
struct SquaredEuclidean : Step {
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return hn::MulAdd(pair.x(i), pair.y(i), sum);
  }
  static HWY_INLINE Vec finish(Vec product, const Pair& pair) {
    const Vec squares = pair.total(SumOfSquares);
    const Vec quick = hn::NegMulAdd(all(2), product, squares);
    const auto cancelled = quick < squares * all(1.0F / 128);
    if (HWY_LIKELY(hn::AllFalse(Floats(), cancelled))) return quick;
    return hn::IfThenElse(cancelled, passOver<SquaredDifferences>(pair), quick);
  }
};

struct Euclidean : SquaredEuclidean {
  static HWY_INLINE Vec finish(Vec product, const Pair& pair) {
    return hn::Sqrt(SquaredEuclidean::finish(product, pair));
  }
};

struct Cosine : SquaredEuclidean {
  static HWY_INLINE Vec finish(Vec product, const Pair& pair) {
    const Vec halfChord = SquaredEuclidean::finish(product, pair) * all(0.5F);
    return hn::IfThenElse(pair.total(IsZero) > all(0), all(1), halfChord);
  }
};

/// The p-th root of a sum of powers, which were of multiples of 2^logUnit. A root past the knee may not fit a
/// float. Those are squeezed, in order, into the floats that are left.
HWY_INLINE Vec rootOf(Vec sum, Vec logUnit, float power) {
  const Vec knee = all(3e38F);
  const Vec logKnee = all(127.818230F);
  const Vec logRoot = logUnit + log2(sum) / all(power);
  const Vec excess = (logRoot - logKnee) * all(power);
  const Vec squeezed = hn::MulAdd(excess / (excess + all(1)), all(Limits::max()) - knee, knee);
  const Vec root = hn::IfThenElse(logRoot > logKnee, squeezed, exp2(hn::Max(logRoot, all(-125))));
  return hn::IfThenZeroElse(sum == all(0), root);
}

struct LowPower : Step {
  static constexpr std::size_t rows = shortTile;
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    // The float before the gap is as good as the gap, and the one before 0 has its sign bit set.
    const auto bits = hn::BitCast(Ints(), hn::Abs(pair.difference(i))) - hn::Set(Ints(), 1);
    return addPower(sum, hn::BitCast(Floats(), bits), pair.setup);
  }
  static HWY_INLINE Vec finish(Vec sum, const Pair& pair) { return rootOf(sum, all(0), pair.setup.power); }
};

/// Works in logarithms, and in units of the widest gap, so that nothing overflows on the way.
struct HighPower {
  struct State {
    Vec sum;
    Vec logUnit;
  };
  static constexpr std::size_t rows = shortTile;

  static HWY_INLINE State start(const Pair& pair) { return {all(0), log2(passOver<Chebyshev>(pair))}; }
  static HWY_INLINE State add(State state, const Pair& pair, std::size_t i) {
    const Vec gap = hn::Abs(pair.difference(i));
    const Vec term = exp2(hn::Max((log2(gap) - state.logUnit) * all(pair.setup.power), all(-125)));
    return {state.sum + hn::IfThenZeroElse(gap == all(0), term), state.logUnit};
  }
  static HWY_INLINE Vec finish(State state, const Pair& pair) {
    return rootOf(state.sum, state.logUnit, pair.setup.power);
  }
};

struct Canberra : Step {
  static constexpr std::size_t rows = shortTile;
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return sum + ratio(hn::Abs(pair.difference(i)), hn::Abs(pair.x(i)) + hn::Abs(pair.y(i)));
  }
};

struct ChiSquared : Step {
  static constexpr std::size_t rows = shortTile;
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return hn::MulAdd(ratio(pair.difference(i), pair.sum(i)), pair.difference(i), sum);
  }
};

/// With h = (√a − √b)², a bin's divergence is h times a function of h / (a + b) that falls smoothly from 1
/// to ln 2. Fitting that function (to 1e-4) needs no logarithm, and nothing cancels for close pairs.
struct JensenShannon : Step {
  static constexpr std::size_t rows = shortTile;
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    const Vec h = pair.difference(i) * pair.difference(i);
    const Vec w = ratio(h, hn::MulAdd(pair.x(i) + pair.x(i), pair.y(i), h));
    const Vec factor = polynomial(w, 1.0F, -0.172556967F, 0.0543380864F, -0.863100052F, 2.62934947F,
                                  -4.28611517F, 3.42464232F, -1.09334779F);
    return hn::MulAdd(h, factor, sum);
  }
};

struct KullbackLeibler : Step {
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return hn::MulAdd(pair.x(i), pair.difference(pair.second(i)), sum);
  }
};

struct Jeffrey : Step {
  static HWY_INLINE Vec add(Vec sum, const Pair& pair, std::size_t i) {
    return hn::MulAdd(pair.difference(i), pair.difference(pair.second(i)), sum);
  }
};

/// A is a band, so each bin meets only the two before it.
struct QuadraticChi {
  struct State {
    Vec sum;
    Vec last;
    Vec lastButOne;
  };
  static constexpr std::size_t rows = shortTile;

  static HWY_INLINE State start(const Pair& /*pair*/) { return {all(0), all(0), all(0)}; }
  static HWY_INLINE State add(State state, const Pair& pair, std::size_t i) {
    const Vec d = pair.difference(i) * addPower<true>(all(0), pair.sum(pair.second(i)), pair.setup);
    const Vec band = hn::MulAdd(state.lastButOne, all(2.0F / 3), hn::MulAdd(state.last, all(4.0F / 3), d));
    return {hn::MulAdd(d, band, state.sum), d, state.last};
  }
  static HWY_INLINE Vec finish(State state, const Pair& /*pair*/) {
    return hn::Sqrt(hn::ZeroIfNegative(state.sum));
  }
};

template <class Measure, std::size_t rows>
HWY_NOINLINE HWY_FLATTEN void compareTile(const KernelSetup& setup, const float* queries, const float* models,
                                          Destination distances) {
  const auto pairAt = [&](std::size_t cell) {
    return Pair{setup, queries + cell / 2 * setup.stride, models + cell % 2 * lanes};
  };
  // The results go to lines that are seldom cached. Asking for them now hides the wait behind the sums.
  for (std::size_t cell = 0; cell < 2 * rows; ++cell)
    hwy::Prefetch(distances.at(cell / 2, cell % 2 * (2 * lanes - 1)));

  std::array<typename Measure::State, 2 * rows> states;
#pragma GCC unroll 32
  for (std::size_t cell = 0; cell < 2 * rows; ++cell) states[cell] = Measure::start(pairAt(cell));
  for (std::size_t i = 0; i < setup.length; ++i) {
#pragma GCC unroll 32
    for (std::size_t cell = 0; cell < 2 * rows; ++cell) {
      states[cell] = Measure::add(states[cell], pairAt(cell), i);
    }
  }

  // Indexing a copy lets the loop below stay rolled without forcing the sums out of their registers.
  decltype(states) sums;
#pragma GCC unroll 32
  for (std::size_t cell = 0; cell < 2 * rows; ++cell) sums[cell] = states[cell];
  for (std::size_t cell = 0; cell < 2 * rows; ++cell) {
    const Vec distance = Measure::finish(sums[cell], pairAt(cell));
    const Vec largest = all(Limits::max());
    const Vec finite = hn::IfThenElse(distance < largest, hn::Max(distance, all(0)), largest);
    hn::StoreU(finite, Floats(), distances.at(cell / 2, cell % 2 * lanes));
  }
}

template <class Measure>
void compareTiles(const KernelSetup& setup, const float* queries, std::size_t count, const float* panel,
                  Destination distances) {
  for (std::size_t row = 0; row < count;) {
    const bool whole = row + Measure::rows <= count;
    const auto compare = whole ? compareTile<Measure, Measure::rows> : compareTile<Measure, 1>;
    for (std::size_t model = 0; model < modelsPerPanel; model += 2 * lanes) {
      compare(setup, queries + row * setup.stride, panel + model,
              {distances.at(row, model), distances.rowStep});
    }
    row += whole ? Measure::rows : 1;
  }
}

auto* comparisonFor(Kernel kernel) {
  switch (kernel) {
    case Kernel::Manhattan: break;
    case Kernel::Chebyshev: return compareTiles<Chebyshev>;
    case Kernel::Euclidean: return compareTiles<Euclidean>;
    case Kernel::SquaredEuclidean: return compareTiles<SquaredEuclidean>;
    case Kernel::Cosine: return compareTiles<Cosine>;
    case Kernel::LowPower: return compareTiles<LowPower>;
    case Kernel::HighPower: return compareTiles<HighPower>;
    case Kernel::BrayCurtis: return compareTiles<BrayCurtis>;
    case Kernel::Canberra: return compareTiles<Canberra>;
    case Kernel::ChiSquared: return compareTiles<ChiSquared>;
    case Kernel::JensenShannon: return compareTiles<JensenShannon>;
    case Kernel::KullbackLeibler: return compareTiles<KullbackLeibler>;
    case Kernel::Jeffrey: return compareTiles<Jeffrey>;
    case Kernel::QuadraticChi: return compareTiles<QuadraticChi>;
  }
  return compareTiles<Manhattan>;
}

}  // namespace

void compareWithPanel(const KernelSetup& setup, const float* queries, std::size_t count, const float* panel,
                      Destination distances) {
  comparisonFor(setup.kernel)(setup, queries, count, panel, distances);
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(compareWithPanel);

void comparePanel(const KernelSetup& setup, const float* queries, std::size_t count, const float* panel,
                  Destination distances) {
  HWY_DYNAMIC_DISPATCH(compareWithPanel)(setup, queries, count, panel, distances);
}

}  // namespace likeness
#endif
