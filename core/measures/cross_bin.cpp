#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/measures/families.h"

namespace likeness::recipes {
namespace {

Recipe onRunningSums(Kernel kernel, double degree) {
  const auto accumulate = [](Values& values) {
    std::partial_sum(values.begin(), values.end(), values.begin());
  };
  return {.kernel = kernel, .prepare = accumulate, .centring = Centring::All, .degree = degree};
}

// A = exp(−|i−j|) is the covariance of a first-order autoregression, so its Cholesky factor is applied by
// one backward recurrence, and no matrix is ever formed.
void applyCholeskyFactor(Values& values) {
  const double decay = std::exp(-1.0);
  for (Eigen::Index i = values.size() - 2; i >= 0; --i) values[i] += decay * values[i + 1];
  values.tail(values.size() - 1) *= std::sqrt(1 - decay * decay);
}

// The second plane is Ax, with A = max(0, 1 − |i−j|/3).
void appendNeighbourhoodSums(Values& values) {
  const Eigen::Index length = values.size();
  values = values.abs().replicate(2, 1).eval();
  for (Eigen::Index gap = 1; gap < std::min<Eigen::Index>(3, length); ++gap) {
    const double similarity = 1 - static_cast<double>(gap) / 3;
    values.segment(length, length - gap) += similarity * values.segment(gap, length - gap);
    values.tail(length - gap) += similarity * values.head(length - gap);
  }
}

}  // namespace

Recipe kolmogorovSmirnov() {
  return onRunningSums(Kernel::Chebyshev, 1);
}

Recipe cramerVonMises() {
  return onRunningSums(Kernel::SquaredEuclidean, 2);
}

Recipe earthMover() {
  return onRunningSums(Kernel::Manhattan, 1);
}

Recipe quadraticForm() {
  return {
      .kernel = Kernel::Euclidean, .prepare = applyCholeskyFactor, .centring = Centring::All, .degree = 1};
}

Recipe quadraticChi() {
  return {.kernel = Kernel::QuadraticChi, .prepare = appendNeighbourhoodSums, .degree = 0.1, .power = -0.9F};
}

}  // namespace likeness::recipes
