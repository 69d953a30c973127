#include "core/measures/recipe.h"

#include <cmath>

namespace likeness {

Values finiteValues(std::span<const float> vector) {
  const Eigen::Map<const Eigen::ArrayXf> floats(vector.data(), std::ssize(vector));
  if (std::isfinite(floats.sum())) return floats.cast<double>();
  return floats.isFinite().select(floats, 0).cast<double>();
}

}  // namespace likeness
