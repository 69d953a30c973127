#include "core/geometry/harmonics.h"

#include <cmath>
#include <numbers>

namespace likeness {

std::vector<std::complex<float>> sphericalHarmonics(const Points& directions, const Eigen::ArrayXf& weights,
                                                    int bands) {
  std::vector<std::complex<float>> coefficients(harmonicIndex(bands, 0));
  // Y(l, m) is (x + iy)^m times a polynomial in z, and both have recurrences, so no angle is ever computed.
  Eigen::ArrayXf real = weights;
  Eigen::ArrayXf imaginary = Eigen::ArrayXf::Zero(weights.size());
  Eigen::ArrayXf current(weights.size());
  Eigen::ArrayXf previous(weights.size());
  float first = std::sqrt(1 / (4 * std::numbers::pi_v<float>));
  for (int m = 0; m < bands; ++m) {
    current.setConstant(first);
    previous.setZero();
    float lastFactor = 1;
    for (int l = m; l < bands; ++l) {
      coefficients[harmonicIndex(l, m)] = {(current * real).sum(), (current * imaginary).sum()};
      const float next = l + 1.0F;
      const float factor = std::sqrt((4 * next * next - 1) / (next * next - m * m));
      previous = factor * directions.col(2) * current - factor / lastFactor * previous;
      previous.swap(current);
      lastFactor = factor;
    }
    current = real * directions.col(0) + imaginary * directions.col(1);
    imaginary = imaginary * directions.col(0) - real * directions.col(1);
    real.swap(current);
    first *= std::sqrt((2 * m + 3.0F) / (2 * m + 2));
  }
  return coefficients;
}

}  // namespace likeness
