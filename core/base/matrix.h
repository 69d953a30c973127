#pragma once

#include <Eigen/Core>
#include <span>

namespace likeness {

/// Feature vectors, one a row; or distances, with row i holding those from query i.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline std::span<const float> rowOf(const Matrix& matrix, std::size_t row) {
  return {matrix.data() + row * matrix.cols(), static_cast<std::size_t>(matrix.cols())};
}

inline std::span<float> rowOf(Matrix& matrix, std::size_t row) {
  return {matrix.data() + row * matrix.cols(), static_cast<std::size_t>(matrix.cols())};
}

}  // namespace likeness
