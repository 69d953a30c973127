#include "core/retrieval/reranker.h"

#include <algorithm>

namespace likeness {

Reranker::Reranker(NeighbourGraph graph, const Blob& diffusion)
    : graph_(std::move(graph)), diffusion_(diffusion, graph_.size()) {}

std::vector<float> Reranker::rerank(std::span<const float> direct, std::optional<std::size_t> member) const {
  if (direct.empty()) return {};
  const float scale = member ? graph_.scale(*member) : graph_.scaleOf(direct);
  std::vector<float> distances(direct.size());
  for (std::size_t row = 0; row < direct.size(); ++row)
    distances[row] = graph_.scaled(direct[row], scale, row);

  const std::vector<float> shared = diffusion_.similarities(
      member ? std::vector<Link>{{static_cast<std::uint32_t>(*member), 1}} : graph_.attach(distances));

  // The direct distance has two parts to play. Well inside the usual neighbourhood it shrinks the result, so
  // that an obvious match stays first; and a little of it orders the models that diffusion did not reach.
  constexpr float obviousDistance = 0.7F;
  constexpr float directShare = 0.01F;
  for (std::size_t row = 0; row < direct.size(); ++row) {
    const float inside = std::min(distances[row] / obviousDistance, 1.0F);
    distances[row] =
        (std::max(1 - shared[row], 0.0F) + directShare) * inside * inside + directShare * distances[row];
  }
  return distances;
}

}  // namespace likeness
