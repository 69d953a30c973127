#pragma once

#include <span>

namespace likeness {

inline constexpr int gradientImageSize = 64;
inline constexpr int mostGradientCells = 8;
inline constexpr int gradientDirections = 8;

/// Blurs a square image that is 0 beyond its border, and lets each pixel vote the root of its gradient's
/// length into the nearest of `cells` x `cells` cells and the two directions nearest to the gradient's.
/// The result is ordered by cell row, cell column and direction; direction k is k eighths of a turn from +x.
void gradientHistogram(std::span<const float> image, int cells, std::span<float> histogram);

}  // namespace likeness
