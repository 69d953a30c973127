#pragma once

#include <span>
#include <vector>

#include "core/geometry/points.h"

namespace likeness {

/// How many moments have an order from `lowest` to `highest`.
int momentCount(int lowest, int highest);

/// The sums of weight · xⁱyʲzᵏ, by rising order i + j + k, then by falling i and j.
std::vector<float> moments(const Points& points, std::span<const float> weights, int lowest, int highest);

}  // namespace likeness
