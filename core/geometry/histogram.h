#pragma once

#include <Eigen/Core>
#include <vector>

namespace likeness {

/// Which of `bins` equal parts of [0, 1] each value lies in. Values outside go to the nearest end.
Eigen::ArrayXi binsOf(const Eigen::ArrayXf& values, int bins);

/// The angle that has each cosine, over π: ready to be binned.
Eigen::ArrayXf halfTurns(Eigen::ArrayXf cosines);

/// How often each of 0 to `count` - 1 occurs, as a share of the whole.
std::vector<float> shares(const Eigen::ArrayXi& indices, int count);

inline std::vector<float> histogram(const Eigen::ArrayXf& values, int bins) {
  return shares(binsOf(values, bins), bins);
}

/// Scales values that are not negative so that they add up to `sum`. Zeros stay zeros.
std::vector<float> scaledToSum(std::vector<float> values, float sum = 1);

}  // namespace likeness
