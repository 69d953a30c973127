#pragma once

#include <complex>
#include <vector>

#include "core/geometry/points.h"

namespace likeness {

/// Where c(l, m) lies in a list of coefficients, for 0 ≤ m ≤ l. `harmonicIndex(bands, 0)` is the list's
/// length.
constexpr int harmonicIndex(int l, int m) {
  return l * (l + 1) / 2 + m;
}

/// The coefficients, for l < `bands`, of a real function in the orthonormal spherical harmonics about the z
/// axis. Each weight is the function's value along that unit direction times the solid angle that it stands
/// for. Those of negative m are, up to sign, the conjugates.
std::vector<std::complex<float>> sphericalHarmonics(const Points& directions, const Eigen::ArrayXf& weights,
                                                    int bands);

}  // namespace likeness
