// So few frequencies are wanted that multiplying by their waves, axis by axis, is less work than a full FFT.

#include "core/geometry/fourier.h"

#include <Eigen/Core>
#include <cmath>
#include <numbers>

namespace likeness {
namespace {

/// Positions in the lexicographic list of the box's frequencies, whose middle is zero.
std::vector<int> positions(const FrequencyWindow& window) {
  const int span = 2 * window.limit + 1;
  int total = 1;
  for (int axis = 0; axis < window.dimensions; ++axis) total *= span;
  std::vector<int> chosen;
  for (int position = total / 2; position < total; ++position) {
    int sum = 0;
    for (int axis = 0, rest = position; axis < window.dimensions; ++axis, rest /= span) {
      sum += std::abs(rest % span - window.limit);
    }
    if (window.shape == FrequencyWindow::Shape::Box || sum <= window.limit) chosen.push_back(position);
  }
  return chosen;
}

/// Cosines of the frequencies 0 to `limit` as columns, then sines of 1 to `limit`.
Eigen::MatrixXf waves(int side, int limit) {
  const Eigen::ArrayXf angles =
      Eigen::ArrayXf::LinSpaced(side, 0, side - 1.0F) * (2 * std::numbers::pi_v<float> / side);
  const Eigen::ArrayXf cosines = angles.cos();
  const Eigen::ArrayXf sines = angles.sin();
  Eigen::MatrixXf result(side, 2 * limit + 1);
  result.col(0).setOnes();
  for (int frequency = 1; frequency <= limit; ++frequency) {
    const int step = frequency % side;
    for (int i = 0, phase = 0; i < side; ++i, phase += phase + step < side ? step : step - side) {
      result(i, frequency) = cosines[phase];
      result(i, limit + frequency) = sines[phase];
    }
  }
  return result;
}

}  // namespace

int FrequencyWindow::size() const {
  return static_cast<int>(positions(*this).size());
}

std::vector<float> fourierMagnitudes(std::span<const float> values, int side, const FrequencyWindow& window) {
  const int limit = window.limit;
  const Eigen::MatrixXf basis = waves(side, limit);
  // Each pass transforms the slowest axis and makes it the fastest, so the axes end up in their first order.
  const auto project = [&](const float* data, Eigen::Index size) -> Eigen::MatrixXf {
    return Eigen::Map<const Eigen::MatrixXf>(data, size / side, side) * basis;
  };
  Eigen::MatrixXf real;
  Eigen::MatrixXf imaginary;
  for (int axis = 0; axis < window.dimensions; ++axis) {
    const Eigen::MatrixXf a =
        axis == 0 ? project(values.data(), std::ssize(values)) : project(real.data(), real.size());
    const Eigen::MatrixXf b =
        axis == 0 ? Eigen::MatrixXf::Zero(a.rows(), a.cols()) : project(imaginary.data(), imaginary.size());
    real.resize(a.cols(), a.rows());
    imaginary.resize(a.cols(), a.rows());
    for (int frequency = -limit; frequency <= limit; ++frequency) {
      const int cosine = std::abs(frequency);
      const auto sign = static_cast<float>((frequency > 0) - (frequency < 0));
      real.row(limit + frequency) = a.col(cosine) + sign * b.col(limit + cosine);
      imaginary.row(limit + frequency) = b.col(cosine) - sign * a.col(limit + cosine);
    }
  }

  std::vector<float> magnitudes;
  for (const int at : positions(window)) magnitudes.push_back(std::hypot(real(at), imaginary(at)));
  return magnitudes;
}

}  // namespace likeness
