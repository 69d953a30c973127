#pragma once

#include <Eigen/Geometry>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <random>
#include <vector>

namespace likeness {

/// Seeded numbers that are the same with every standard library, which <random>'s distributions are not.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// In [low, high).
  float uniform(float low = 0, float high = 1) {
    return low + (high - low) * static_cast<float>(engine_() >> 40) * 0x1p-24F;
  }

  /// In [0, count).
  std::size_t below(std::size_t count) { return engine_() % count; }

  float normal() {
    const float radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(uniform(0, 2 * std::numbers::pi_v<float>));
  }

  Eigen::Quaternionf rotation() {
    return Eigen::Quaternionf{normal(), normal(), normal(), normal()}.normalized();
  }

  /// 0 to count - 1, shuffled.
  std::vector<std::size_t> permutation(std::size_t count) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    for (std::size_t i = count; i > 1; --i) std::swap(order[i - 1], order[below(i)]);
    return order;
  }

private:
  std::mt19937_64 engine_;
};

}  // namespace likeness
