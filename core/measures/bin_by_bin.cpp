#include "core/measures/families.h"

namespace likeness::recipes {
namespace {

void toUnitSum(Values& values) {
  const double sum = values.abs().sum();
  if (sum > 0) {
    values = values.abs() / sum;
  } else {
    values.setConstant(1.0 / values.size());
  }
}

// An empty bin would make the logarithm infinite, so each gets a millionth of the mean.
void toSharesAndLogarithms(Values& values) {
  const Eigen::Index length = values.size();
  toUnitSum(values);
  values += 1e-6 / length;
  values.conservativeResize(2 * length);
  values.tail(length) = values.head(length).log();
}

}  // namespace

Recipe chiSquared() {
  return {.kernel = Kernel::ChiSquared,
          .prepare = [](Values& values) { values = values.abs() / 2; },
          .degree = 1};
}

Recipe kullbackLeibler() {
  return {
      .kernel = Kernel::KullbackLeibler, .prepare = toSharesAndLogarithms, .centring = Centring::SecondPlane};
}

Recipe jeffrey() {
  return {.kernel = Kernel::Jeffrey, .prepare = toSharesAndLogarithms, .centring = Centring::All};
}

Recipe jensenShannon() {
  const auto toRoots = [](Values& values) {
    toUnitSum(values);
    values = values.sqrt();
  };
  return {.kernel = Kernel::JensenShannon, .prepare = toRoots};
}

// For unit sums, 1 − Σ √(xy) = Σ (√(x/2) − √(y/2))², which loses no digits when x is near y.
Recipe bhattacharyya() {
  const auto toRootsOfHalves = [](Values& values) {
    toUnitSum(values);
    values = (values / 2).sqrt();
  };
  return {.kernel = Kernel::SquaredEuclidean, .prepare = toRootsOfHalves, .centring = Centring::All};
}

// Likewise, 1 − Σ min(x, y) = Σ |x/2 − y/2|.
Recipe intersection() {
  const auto toHalves = [](Values& values) {
    toUnitSum(values);
    values /= 2;
  };
  return {.kernel = Kernel::Manhattan, .prepare = toHalves, .centring = Centring::All};
}

}  // namespace likeness::recipes
