#pragma once

#include <cstddef>

#include "core/measures/power_table.h"

namespace likeness {

/// The work that is left for each pair once the vectors x and y are prepared. Where a kernel takes two
/// planes, a prepared vector holds all of the first and then all of the second, here called x' and y'.
enum class Kernel {
  Manhattan,         ///< Σ |x−y|
  Chebyshev,         ///< max |x−y|
  Euclidean,         ///< √Σ (x−y)²
  SquaredEuclidean,  ///< Σ (x−y)²
  Cosine,            ///< 1 − Σ xy, for vectors of norm 1 or 0
  LowPower,          ///< (Σ |x−y|ᵖ)^(1/p), for p under 1
  HighPower,         ///< The same for p over 1
  BrayCurtis,        ///< Σ |x−y| / Σ (|x|+|y|)
  Canberra,          ///< Σ |x−y| / (|x|+|y|)
  ChiSquared,        ///< Σ (x−y)² / (x+y), for values that are not negative
  JensenShannon,     ///< The divergence of x² and y²
  KullbackLeibler,   ///< Σ x (x'−y')
  Jeffrey,           ///< Σ (x−y) (x'−y')
  QuadraticChi,      ///< √dᵀAd, with d = (x−y) (x'+y')ᵖ
};

/// Models are compared a panel at a time. A panel holds the first value of each of its models, then the
/// second of each, and so on: a vector lane is a model, and no sum ever crosses lanes.
inline constexpr std::size_t modelsPerPanel = 32;
inline constexpr std::size_t panelAlignment = 64;

/// What a kernel finds after the planes of each prepared vector.
enum Total : std::size_t { SumOfSquares, SumOfMagnitudes, IsZero, TotalCount };

struct KernelSetup {
  Kernel kernel = Kernel::Manhattan;
  float power = 1;
  /// The number of values in one plane.
  std::size_t length = 0;
  /// The number of values in a prepared vector: its planes and totals.
  std::size_t stride = 0;
  /// For a power under 1.
  PowerTable table = {};
};

/// Rows of `modelsPerPanel` values in some wider matrix.
struct Destination {
  float* values = nullptr;
  std::size_t rowStep = 0;

  [[nodiscard]] float* at(std::size_t row, std::size_t column) const {
    return values + row * rowStep + column;
  }
};

/// Writes `modelsPerPanel` finite distances for each of `count` prepared queries.
void comparePanel(const KernelSetup& setup, const float* queries, std::size_t count, const float* panel,
                  Destination distances);

}  // namespace likeness
