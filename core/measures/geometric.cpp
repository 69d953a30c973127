#include <cmath>

#include "core/measures/families.h"

namespace likeness::recipes {
namespace {

double deviation(const Values& values) {
  return std::sqrt((values - values.mean()).square().mean());
}

}  // namespace

Recipe minkowski(double power) {
  if (power == 1) return {.kernel = Kernel::Manhattan};
  if (power == 2) return {.kernel = Kernel::Euclidean, .centring = Centring::All, .degree = 1};
  return {.kernel = power < 1 ? Kernel::LowPower : Kernel::HighPower, .power = static_cast<float>(power)};
}

Recipe canberra() {
  return {.kernel = Kernel::Canberra, .degree = 0};
}

Recipe brayCurtis() {
  return {.kernel = Kernel::BrayCurtis, .degree = 0};
}

Recipe cosine() {
  const auto toUnitNorm = [](Values& values) {
    if (const double norm = values.matrix().norm(); norm > 0) values *= 1 / norm;
  };
  return {.kernel = Kernel::Cosine, .prepare = toUnitNorm, .centring = Centring::All};
}

// The L1 distance between (mean, deviation) pairs, each in units of its own spread over the collection.
Recipe weightedMeanVariance(const Matrix& collection) {
  Eigen::Array2d weights = Eigen::Array2d::Zero();
  if (collection.size() > 0) {
    Values means(collection.rows());
    Values deviations(collection.rows());
    double magnitude = 0;
    for (Eigen::Index row = 0; row < collection.rows(); ++row) {
      const Values values = finiteValues(rowOf(collection, row));
      means[row] = values.mean();
      deviations[row] = deviation(values);
      magnitude += values.abs().mean() / collection.rows();
    }
    // Unit-sum vectors all have one mean, and their rounding errors must not be blown up into a distance.
    const Eigen::Array2d spreads(deviation(means), deviation(deviations));
    weights = (spreads > 1e-5 * magnitude).select(spreads.inverse(), 0);
  }
  const auto toStatistics = [weights](Values& values) {
    values = Eigen::Array2d(values.mean(), deviation(values)) * weights;
  };
  return {.kernel = Kernel::Manhattan, .prepare = toStatistics, .centring = Centring::All};
}

}  // namespace likeness::recipes
