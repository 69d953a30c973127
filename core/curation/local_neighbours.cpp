#include "core/curation/local_neighbours.h"

namespace likeness {

std::vector<Neighbour> localNeighbours(const Ranker& ranker, std::size_t row) {
  const NeighbourGraph& graph = ranker.graph();
  const std::span<const Neighbour> listed = ranker.neighbours().of(row);
  std::vector<Neighbour> neighbours(listed.begin(), listed.end());
  for (auto& [other, distance] : neighbours) distance = graph.scaled(distance, graph.scale(row), other);
  return neighbours;
}

}  // namespace likeness
