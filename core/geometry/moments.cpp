#include "core/geometry/moments.h"

#include <algorithm>

namespace likeness {
namespace {

int countBelow(int order) {
  return order * (order + 1) * (order + 2) / 6;
}

}  // namespace

int momentCount(int lowest, int highest) {
  return countBelow(highest + 1) - countBelow(lowest);
}

std::vector<float> moments(const Points& points, std::span<const float> weights, int lowest, int highest) {
  // A block's powers stay in the cache, and its sums are short enough for single precision.
  constexpr Eigen::Index blockSize = 512;
  std::vector<double> sums(countBelow(highest + 1));
  Eigen::ArrayXXf powersOfZ;
  Eigen::ArrayXf withX;
  Eigen::ArrayXf withXY;
  for (Eigen::Index first = 0; first < points.rows(); first += blockSize) {
    const auto block = points.middleRows(first, std::min(blockSize, points.rows() - first));
    powersOfZ.resize(block.rows(), highest + 1);
    powersOfZ.col(0).setOnes();
    for (int k = 1; k <= highest; ++k) powersOfZ.col(k) = powersOfZ.col(k - 1) * block.col(2);
    withX = Eigen::Map<const Eigen::ArrayXf>(&weights[first], block.rows());
    for (int i = 0; i <= highest; ++i, withX *= block.col(0)) {
      withXY = withX;
      for (int j = 0; i + j <= highest; ++j, withXY *= block.col(1)) {
        for (int k = 0; i + j + k <= highest; ++k) {
          sums[countBelow(i + j + k) + (j + k) * (j + k + 1) / 2 + k] += (withXY * powersOfZ.col(k)).sum();
        }
      }
    }
  }
  return {sums.begin() + countBelow(lowest), sums.end()};
}

}  // namespace likeness
