#pragma once

#include <QtEndian>
#include <bit>
#include <cstdint>

// Reads the numbers that meshes are made of, eight digits at a time and with few branches to mispredict. This
// is several times quicker than a general parser, to which anything else is left.
namespace likeness::quick {

/// How many bytes must be readable from the start of a number.
inline constexpr std::ptrdiff_t reach = 40;

struct Digits {
  std::uint64_t value;
  int count;
};

/// The first eight digits, or as many as there are.
[[gnu::always_inline]] inline Digits digits(const char* text) {
  std::uint64_t bytes = qFromLittleEndian<quint64>(text) ^ 0x3030303030303030U;
  const std::uint64_t others = (bytes | (bytes + 0x7676767676767676U)) & 0x8080808080808080U;
  const int count = std::countr_zero(others) / 8;
  // Two shifts, since one of 64 bits is undefined.
  bytes = bytes << (32 - 4 * count) << (32 - 4 * count);
  // Neighbours merge into numbers of two, four and then eight digits.
  bytes = (bytes * (10 << 8U | 1U) >> 8U) & 0x00FF00FF00FF00FFU;
  bytes = (bytes * (100 << 16U | 1U) >> 16U) & 0x0000FFFF0000FFFFU;
  return {bytes * (10000ULL << 32U | 1U) >> 32U, count};
}

/// Gives the end of what it read, or null. The value is correctly rounded, because the digits and the power
/// of ten are each exact in a double (Clinger, 1990).
[[gnu::always_inline]] inline const char* real(const char* text, double& value) {
  static constexpr double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                      1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  static constexpr std::uint64_t shifts[] = {1,       10,        100,        1000,       10'000,
                                             100'000, 1'000'000, 10'000'000, 100'000'000};
  const bool negative = *text == '-';
  text += negative;
  Digits number = digits(text);
  text += number.count;

  int exponent = 0;
  if (*text == '.') {
    ++text;
    do {
      const Digits more = digits(text);
      number = {number.value * shifts[more.count] + more.value, number.count + more.count};
      exponent -= more.count;
      text += more.count;
    } while (exponent == -8 && *text >= '0' && *text <= '9');
  }
  if ((*text | 0x20) == 'e') {
    const bool small = text[1] == '-';
    text += small || text[1] == '+' ? 2 : 1;
    const Digits written = digits(text);
    if (written.count == 0) return nullptr;
    text += written.count;
    exponent += static_cast<int>(written.value) * (small ? -1 : 1);
  }
  if (number.count == 0 || number.count > 19 || number.value >> 53U != 0 || exponent < -22 || exponent > 22)
    return nullptr;

  const auto whole = static_cast<double>(static_cast<std::int64_t>(number.value));
  const double size = exponent <= 0 ? whole / powers[-exponent] : whole * powers[exponent];
  value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) | std::uint64_t{negative} << 63U);
  return text;
}

}  // namespace likeness::quick
