#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>
#include <span>

#include "core/measures/kernel.h"

namespace likeness {

/// One vector on its way to a kernel.
using Values = Eigen::ArrayXd;

/// With 0 for each value that is not finite.
Values finiteValues(std::span<const float> vector);

/// Subtracting a typical model from every vector changes no difference, and spends a float's digits on
/// what tells the models apart.
enum class Centring { None, All, SecondPlane };

/// A measure, split into what is done once for each vector and what is left for each pair.
struct Recipe {
  Kernel kernel = Kernel::Manhattan;
  /// May change the length, but only as a function of the length.
  std::function<void(Values&)> prepare = {};
  Centring centring = Centring::None;
  /// Scaling all vectors by s scales distances by s to this power. Given that, a collection of huge or tiny
  /// values is brought into a range where its squares fit a float.
  std::optional<double> degree = {};
  /// The p of the kernels that have one.
  float power = 1;
};

}  // namespace likeness
