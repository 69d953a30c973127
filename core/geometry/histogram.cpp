#include "core/geometry/histogram.h"

#include <numeric>

namespace likeness {

Eigen::ArrayXi binsOf(const Eigen::ArrayXf& values, int bins) {
  Eigen::ArrayXi result(values.size());
  const auto scale = static_cast<float>(bins);
  for (Eigen::Index i = 0; i < values.size(); ++i) {
    // In this order the comparisons also send NaN to a bin.
    const float position = values[i] * scale;
    const float above = position > 0 ? position : 0;
    result[i] = static_cast<int>(above < scale - 1 ? above : scale - 1);
  }
  return result;
}

std::vector<float> shares(const Eigen::ArrayXi& indices, int count) {
  std::vector<std::uint32_t> votes(count);
  for (const int index : indices) ++votes[index];
  return scaledToSum({votes.begin(), votes.end()});
}

std::vector<float> scaledToSum(std::vector<float> values, float sum) {
  const double total = std::accumulate(values.begin(), values.end(), 0.0);
  const double factor = total > 0 ? sum / total : 0;
  for (float& value : values) value = static_cast<float>(value * factor);
  return values;
}

}  // namespace likeness
