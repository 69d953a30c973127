#pragma once

#include <span>
#include <vector>

namespace likeness {

/// Some low frequencies of a line, square or cube of real values.
struct FrequencyWindow {
  enum class Shape {
    /// No component exceeds the limit.
    Box,
    /// The components' absolute values add up to no more than the limit.
    Diamond
  };

  /// 1, 2 or 3.
  int dimensions = 1;
  int limit = 0;
  Shape shape = Shape::Box;

  /// The number of frequencies, with each conjugate pair counted once.
  [[nodiscard]] int size() const;
};

/// The magnitudes of the discrete Fourier transform of `side`^dimensions values, at the window's frequencies:
/// those that are not below zero in lexicographic order, in that order, starting with the plain sum.
std::vector<float> fourierMagnitudes(std::span<const float> values, int side, const FrequencyWindow& window);

}  // namespace likeness
