#pragma once

#include <vector>

#include "core/retrieval/ranker.h"

namespace likeness {

/// A model's listed neighbours in no set order, with distances in the local scales of both ends. These are
/// about 1 at the edge of a neighbourhood, in dense and sparse parts of a collection and under any method.
std::vector<Neighbour> localNeighbours(const Ranker& ranker, std::size_t row);

}  // namespace likeness
