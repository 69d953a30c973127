#pragma once

#include <span>
#include <vector>

#include "core/retrieval/neighbours.h"

namespace likeness {

struct Link {
  std::uint32_t row = 0;
  float weight = 0;
};

/// Links each model to the few that are nearest once distances are measured in local scales, so that dense
/// and sparse parts of a collection are linked alike. Copies of a shape share one node: otherwise they
/// would use up each other's links, and be cut off from the rest.
class NeighbourGraph {
public:
  explicit NeighbourGraph(const NeighbourLists& lists);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  /// The row that stands for this one and its copies. Only such rows have links.
  [[nodiscard]] std::size_t representative(std::size_t row) const { return nodes_[row].representative; }

  /// A row of the symmetric weight matrix, with each weight divided by the roots of both ends' degrees.
  [[nodiscard]] std::span<const Link> links(std::size_t row) const { return nodes_[row].links; }

  /// The mean distance from a model, or from an outside query, to its nearest.
  [[nodiscard]] float scale(std::size_t row) const { return nodes_[row].scale; }
  [[nodiscard]] float scaleOf(std::span<const float> distances) const;

  /// A distance from a query of the given scale to a model, in their local scales: about 1 for neighbours.
  [[nodiscard]] float scaled(float distance, float queryScale, std::size_t row) const;

  /// The links that an outside query would have if it were a model, up to a common factor.
  [[nodiscard]] std::vector<Link> attach(std::span<const float> scaledDistances) const;

private:
  struct Node {
    std::size_t representative = 0;
    float scale = 0;
    /// The scaled distance of the last neighbour that this node chose.
    float reach = 0;
    float degree = 0;
    std::vector<Link> links;
  };

  [[nodiscard]] float meanOfNearest(std::span<const Neighbour> sorted) const;
  void chooseLinks(std::size_t row, std::vector<Neighbour> candidates);
  void normalizeLinks();

  std::vector<Node> nodes_;
  std::size_t linkCount_ = 0;
  std::size_t scaleCount_ = 0;
  float leastScale_ = 0;
};

}  // namespace likeness
