#include "core/retrieval/neighbour_graph.h"

#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

constexpr long mostLinks = 8;

// Half of a link's weight: each end that chooses the other gives one half.
float halfWeight(float scaledDistance) {
  constexpr float width = 0.5F;
  // Even a far outlier keeps a positive degree.
  const float widths = std::min(scaledDistance / width, 7.0F);
  return std::exp(-widths * widths) / 2;
}

}  // namespace

NeighbourGraph::NeighbourGraph(const NeighbourLists& lists)
    : nodes_(lists.size()), leastScale_(lists.copyDistance() > 0 ? lists.copyDistance() : 1) {
  std::size_t distinct = 0;
  for (std::size_t row = 0; row < size(); ++row) {
    std::size_t& first = nodes_[row].representative = row;
    for (const auto& [other, distance] : lists.of(row)) {
      if (distance > lists.copyDistance()) break;
      if (other < first && representative(other) == other) first = other;
    }
    distinct += first == row ? 1 : 0;
  }
  // A small collection has small classes, which many links would join.
  linkCount_ = std::clamp(std::lround(std::sqrt(distinct)), 2L, mostLinks);
  scaleCount_ = 2 * linkCount_;

  std::vector<std::vector<Neighbour>> candidates(size());
  for (std::size_t row = 0; row < size(); ++row) {
    if (representative(row) == row) {
      std::ranges::copy_if(lists.of(row), std::back_inserter(candidates[row]),
                           [&](const Neighbour& other) { return representative(other.row) == other.row; });
    }
    nodes_[row].scale = meanOfNearest(candidates[representative(row)]);
  }
  for (std::size_t row = 0; row < size(); ++row) chooseLinks(row, std::move(candidates[row]));
  normalizeLinks();
}

float NeighbourGraph::meanOfNearest(std::span<const Neighbour> sorted) const {
  const std::size_t count = std::min(scaleCount_, sorted.size());
  float mean = 0;
  for (const Neighbour& neighbour : sorted.first(count)) mean += neighbour.distance / count;
  return std::max(mean, leastScale_);
}

void NeighbourGraph::chooseLinks(std::size_t row, std::vector<Neighbour> candidates) {
  for (auto& [other, distance] : candidates) distance = scaled(distance, scale(row), other);
  const std::size_t count = std::min(linkCount_, candidates.size());
  std::ranges::partial_sort(candidates, candidates.begin() + count, {},
                            [](const Neighbour& each) { return std::pair(each.distance, each.row); });
  for (const auto& [other, distance] : std::span(candidates).first(count)) {
    const float weight = halfWeight(distance);
    for (const auto& [from, to] : {std::pair<std::size_t, std::uint32_t>(row, other), {other, row}}) {
      std::vector<Link>& links = nodes_[from].links;
      const auto known = std::ranges::find(links, to, &Link::row);
      (known == links.end() ? links.emplace_back(Link{to, 0}) : *known).weight += weight;
      nodes_[from].degree += weight;
    }
    nodes_[row].reach = distance;
  }
}

void NeighbourGraph::normalizeLinks() {
  for (Node& node : nodes_) {
    for (auto& [other, weight] : node.links)
      weight /= std::sqrt(node.degree) * std::sqrt(nodes_[other].degree);
  }
}

float NeighbourGraph::scaleOf(std::span<const float> distances) const {
  return meanOfNearest(
      nearest(distances, scaleCount_, [this](std::size_t row) { return representative(row) == row; }));
}

float NeighbourGraph::scaled(float distance, float queryScale, std::size_t row) const {
  return std::min(distance / (std::sqrt(queryScale) * std::sqrt(scale(row))), 1e30F);
}

std::vector<Link> NeighbourGraph::attach(std::span<const float> scaledDistances) const {
  const auto isNode = [this](std::size_t row) { return representative(row) == row; };
  const float reach = nearest(scaledDistances, linkCount_, isNode).back().distance;
  std::vector<Link> links;
  for (std::uint32_t row = 0; row < size(); ++row) {
    const float distance = scaledDistances[row];
    const int choosers = (distance <= reach ? 1 : 0) + (distance < nodes_[row].reach ? 1 : 0);
    if (choosers == 0 || !isNode(row)) continue;
    const float weight = choosers * halfWeight(distance);
    links.push_back({row, weight / std::sqrt(nodes_[row].degree + weight)});
  }
  return links;
}

}  // namespace likeness
