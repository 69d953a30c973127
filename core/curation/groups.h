#pragma once

#include <vector>

#include "core/retrieval/ranker.h"

namespace likeness {

/// Divides a collection into groups of look-alikes, by shape alone: the communities of its neighbour graph
/// (Blondel et al., 2008). Returns each row's group, numbered from 0 for the largest.
/// A `detail` above 1 gives more and smaller groups, and one below 1 fewer.
std::vector<std::size_t> suggestGroups(const Ranker& ranker, float detail = 1, const Progress& progress = {});

}  // namespace likeness
