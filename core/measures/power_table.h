#pragma once

#include <array>

namespace likeness {

/// Raises floats to one power with no logarithm: (m · 2ᵉ)ᵖ is a polynomial in m, times a factor for each
/// octal digit of the exponent's bits.
struct PowerTable {
  PowerTable() = default;
  /// For a power from −1 to 1.
  explicit PowerTable(double power);

  /// From the constant up; only a negative power needs the last. Exact at 1 and 2, so that the pieces join.
  std::array<float, 6> coefficients{};
  /// By digit, from the lowest, each repeated to fill the widest vector. The highest digit includes the sign
  /// bit, with which its factor is 0.
  std::array<std::array<float, 16>, 3> factors{};
};

}  // namespace likeness
