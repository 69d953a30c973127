#include "core/measures/recipe.h"

#include <cmath>

namespace likeness {

Values finiteValues(std::span<const float> vector) {
  Values values = Eigen::Map<const Eigen::ArrayXf>(vector.data(), std::ssize(vector)).cast<double>();
  if (!std::isfinite(values.sum())) values = values.isFinite().select(values, 0);
  return values;
}

}  // namespace likeness
