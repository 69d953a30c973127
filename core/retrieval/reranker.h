#pragma once

#include <optional>

#include "core/retrieval/diffusion.h"

namespace likeness {

/// Brings forward the models that share the query's neighbourhood, however far they are from it directly.
class Reranker {
public:
  Reranker(NeighbourGraph graph, const Blob& diffusion);

  /// New distances from the direct ones, which are 0 for identical models.
  /// `member` is the query's row, unless it comes from outside.
  [[nodiscard]] std::vector<float> rerank(std::span<const float> direct,
                                          std::optional<std::size_t> member) const;

private:
  NeighbourGraph graph_;
  Diffusion diffusion_;
};

}  // namespace likeness
