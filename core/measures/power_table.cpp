#include "core/measures/power_table.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace likeness {

PowerTable::PowerTable(double power) {
  // Interpolating at Chebyshev's nodes, stretched to reach the ends, is nearly the best fit.
  const int count = power < 0 ? 6 : 5;
  const auto cosine = [&](int node) { return std::cos(std::numbers::pi * (node + 0.5) / count); };
  const auto place = [&](int node) { return (3 - cosine(node) / cosine(0)) / 2; };

  // Newton's divided differences, then multiplied out.
  std::array<double, 6> c{};
  for (int i = 0; i < count; ++i) c[i] = std::pow(place(i), power);
  for (int order = 1; order < count; ++order)
    for (int i = count - 1; i >= order; --i) c[i] = (c[i] - c[i - 1]) / (place(i) - place(i - order));
  for (int node = count - 2; node >= 0; --node)
    for (int i = node; i < count - 1; ++i) c[i] -= place(node) * c[i + 1];
  std::ranges::copy(c, coefficients.begin());

  constexpr int bias = 127;
  for (int lane = 0; lane < std::ssize(factors[0]); ++lane) {
    factors[0][lane] = static_cast<float>(std::exp2(power * (lane % 8)));
    factors[1][lane] = static_cast<float>(std::exp2(power * (lane % 8 * 8)));
    factors[2][lane] = lane % 8 >= 4 ? 0 : static_cast<float>(std::exp2(power * (lane % 4 * 64 - bias)));
  }
}

}  // namespace likeness
