#pragma once

#include "widgets/map/atlas.h"

// Each of these puts every row in exactly one category, and gives the categories in the legend's order.
namespace likeness {

std::vector<MapCategory> categoriesOfGroups(std::span<const std::size_t> groups);

/// A category for each value, or for each of a few equally full ranges if the values are many numbers.
std::vector<MapCategory> categoriesOfField(const Collection& collection, const std::string& field,
                                           std::size_t level);

}  // namespace likeness
