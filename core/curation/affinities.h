#pragma once

#include <vector>

#include "core/retrieval/ranker.h"

namespace likeness {

/// A symmetric weighted graph: the links of each node, by row.
using Affinities = std::vector<std::vector<Link>>;

/// The affinities of t-SNE (van der Maaten and Hinton, 2008), over the neighbour lists and in local scales.
/// Each model spreads a weight of 1 over about `perplexity` neighbours, or fewer in a small collection.
Affinities affinitiesOf(const Ranker& ranker, float perplexity);

/// Sorts links by row, and adds up those that go to the same one.
void mergeLinks(std::vector<Link>& links);

}  // namespace likeness
