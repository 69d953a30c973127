#include "core/curation/groups.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/curation/affinities.h"

namespace likeness {
namespace {

using Groups = std::vector<std::size_t>;

Groups singletons(std::size_t count) {
  Groups groups(count);
  std::iota(groups.begin(), groups.end(), std::size_t{0});
  return groups;
}

/// Numbers the groups from 0, largest first, and returns how many there are.
std::size_t renumber(Groups& groups) {
  std::vector<std::size_t> sizes(groups.size());
  for (const std::size_t group : groups) ++sizes[group];
  Groups order = singletons(groups.size());
  std::ranges::sort(order, {},
                    [&](std::size_t group) { return std::pair(groups.size() - sizes[group], group); });
  Groups numbers(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) numbers[order[i]] = i;
  for (std::size_t& group : groups) group = numbers[group];
  return sizes.size() - std::ranges::count(sizes, 0);
}

/// Moves each node to the neighbouring group that gains the most modularity, until none moves.
Groups settle(const Affinities& graph, float resolution, const Progress& progress) {
  constexpr int mostSweeps = 50;
  std::vector<double> degrees(graph.size());
  for (std::size_t node = 0; node < graph.size(); ++node) {
    for (const Link& link : graph[node]) degrees[node] += link.weight;
  }
  const double total = std::accumulate(degrees.begin(), degrees.end(), 1e-30);
  std::vector<double> groupDegrees = degrees;
  std::vector<double> ties(graph.size());
  Groups groups = singletons(graph.size());

  bool moved = true;
  for (int sweep = 0; moved && sweep < mostSweeps; ++sweep) {
    progress.check();
    moved = false;
    for (std::size_t node = 0; node < graph.size(); ++node) {
      for (const auto& [other, weight] : graph[node]) ties[groups[other]] += other == node ? 0 : weight;
      groupDegrees[groups[node]] -= degrees[node];
      const auto gain = [&](std::size_t group) {
        return ties[group] - resolution * degrees[node] * groupDegrees[group] / total;
      };
      std::size_t best = groups[node];
      for (const Link& link : graph[node]) {
        if (gain(groups[link.row]) > gain(best)) best = groups[link.row];
      }
      for (const Link& link : graph[node]) ties[groups[link.row]] = 0;
      groupDegrees[best] += degrees[node];
      moved = std::exchange(groups[node], best) != best || moved;
    }
  }
  return groups;
}

Affinities contract(const Affinities& graph, const Groups& groups, std::size_t count) {
  Affinities coarse(count);
  for (std::size_t node = 0; node < graph.size(); ++node) {
    for (const auto& [other, weight] : graph[node])
      coarse[groups[node]].push_back({static_cast<std::uint32_t>(groups[other]), weight});
  }
  std::ranges::for_each(coarse, mergeLinks);
  return coarse;
}

}  // namespace

std::vector<std::size_t> suggestGroups(const Ranker& ranker, float detail, const Progress& progress) {
  constexpr float perplexity = 8;
  // Plain modularity joins classes that a large collection has room to keep apart.
  const float resolution = detail * std::clamp(ranker.size() / 250.0F, 1.0F, 3.0F);
  Affinities graph = affinitiesOf(ranker, perplexity);
  Groups result = singletons(graph.size());
  while (true) {
    Groups groups = settle(graph, resolution, progress);
    const std::size_t count = renumber(groups);
    if (count == graph.size()) break;
    for (std::size_t& group : result) group = groups[group];
    graph = contract(graph, groups, count);
  }
  renumber(result);
  return result;
}

}  // namespace likeness
