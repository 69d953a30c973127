#pragma once

#include <span>

#include "core/measures/measure.h"
#include "core/measures/recipe.h"

namespace likeness {

/// The half of a measure that is done once for each vector, fitted to one collection.
class Preparation {
public:
  Preparation(const Measure& measure, const Matrix& collection);

  [[nodiscard]] const KernelSetup& setup() const { return setup_; }
  [[nodiscard]] bool isSymmetric() const { return setup_.kernel != Kernel::KullbackLeibler; }

  /// Writes `setup().stride` values.
  void prepare(std::span<const float> vector, float* prepared) const;

  /// Takes a kernel's results back to the scale of the collection.
  void unscale(Eigen::Ref<Matrix> distances) const;

private:
  [[nodiscard]] Values planesOf(std::span<const float> vector) const;
  [[nodiscard]] Values medianOfSome(const Matrix& collection) const;

  Recipe recipe_;
  KernelSetup setup_;
  double scale_ = 1;
  Values centre_;
};

}  // namespace likeness
