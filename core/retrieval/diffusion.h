#pragma once

#include "core/base/blob.h"
#include "core/base/progress.h"
#include "core/retrieval/neighbour_graph.h"

namespace likeness {

/// How far each model's influence spreads along a graph S: the largest entries in its row of the inverse of
/// I - 0.97 S. The inverse is never formed, and memory grows linearly with the collection.
class Diffusion {
public:
  static Blob compute(const NeighbourGraph& graph, const Progress& progress);
  Diffusion(const Blob& computed, std::size_t size);

  /// The cosine between the profile of a weighted mix of models and that of each model.
  [[nodiscard]] std::vector<float> similarities(std::span<const Link> mix) const;

private:
  [[nodiscard]] std::span<const Link> profile(std::size_t row) const;

  std::size_t size_;
  /// The same number for each model, with their weights flattened.
  std::vector<Link> profiles_;
  std::vector<float> lengths_;
};

}  // namespace likeness
