#include "core/measures/preparation.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace likeness {
namespace {

constexpr double largestFloat = std::numeric_limits<float>::max();

/// A power of two, so that scaling is exact. It is 1 for any ordinary collection.
double scaleIntoRange(const Matrix& collection) {
  double largest = 0;
  for (Eigen::Index row = 0; row < collection.rows(); ++row) {
    const double quick = collection.row(row).cwiseAbs().maxCoeff();
    largest = std::max(largest,
                       std::isfinite(quick) ? quick : finiteValues(rowOf(collection, row)).abs().maxCoeff());
  }
  if (largest == 0) return 1;
  const int exponent = std::ilogb(largest);
  return std::ldexp(1.0, std::clamp(exponent, -20, 30) - exponent);
}

int planeCount(Kernel kernel) {
  const bool two =
      kernel == Kernel::KullbackLeibler || kernel == Kernel::Jeffrey || kernel == Kernel::QuadraticChi;
  return two ? 2 : 1;
}

}  // namespace

Preparation::Preparation(const Measure& measure, const Matrix& collection)
    : recipe_(measure.recipe(collection)), setup_{recipe_.kernel, recipe_.power, 0, TotalCount} {
  if (collection.size() == 0) return;
  if (recipe_.power < 1) setup_.table = PowerTable(recipe_.power);
  if (recipe_.degree) scale_ = scaleIntoRange(collection);
  centre_ = medianOfSome(collection);
  setup_.length = centre_.size() / planeCount(recipe_.kernel);
  setup_.stride += centre_.size();
  if (recipe_.centring == Centring::None) centre_.setZero();
  if (recipe_.centring == Centring::SecondPlane) centre_.head(setup_.length).setZero();
}

Values Preparation::planesOf(std::span<const float> vector) const {
  Values values = finiteValues(vector);
  if (scale_ != 1) values *= scale_;
  if (recipe_.prepare) recipe_.prepare(values);
  return values;
}

// A mean would follow one wild model, and cost all the others their digits.
Values Preparation::medianOfSome(const Matrix& collection) const {
  const std::size_t count = std::min<std::size_t>(collection.rows(), 15);
  std::vector<Values> some;
  some.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    some.push_back(planesOf(rowOf(collection, i * collection.rows() / count)));
  }
  Values median(some.front().size());
  std::vector<double> column(count);
  for (Eigen::Index k = 0; k < median.size(); ++k) {
    for (std::size_t i = 0; i < count; ++i) column[i] = some[i][k];
    std::ranges::nth_element(column, column.begin() + std::ssize(column) / 2);
    median[k] = column[count / 2];
  }
  return median;
}

void Preparation::prepare(std::span<const float> vector, float* prepared) const {
  float* totals = prepared + centre_.size();
  std::fill_n(totals, TotalCount, 0.0F);
  if (centre_.size() == 0) return;

  Values values = planesOf(vector);
  const double magnitude = values.abs().sum();
  values -= centre_;
  const double squares = values.square().sum();
  if (squares > largestFloat) values = values.min(largestFloat).max(-largestFloat);
  Eigen::Map<Eigen::ArrayXf>(prepared, values.size()) = values.cast<float>();
  totals[SumOfSquares] = static_cast<float>(std::min(squares, largestFloat));
  totals[SumOfMagnitudes] = static_cast<float>(std::min(magnitude, largestFloat));
  totals[IsZero] = magnitude == 0 ? 1 : 0;
}

void Preparation::unscale(Eigen::Ref<Matrix> distances) const {
  if (scale_ == 1) return;
  const double factor = std::pow(scale_, -*recipe_.degree);
  distances = (distances.cast<double>() * factor).cwiseMin(largestFloat).cast<float>();
}

}  // namespace likeness
