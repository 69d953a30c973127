#include "core/curation/affinities.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "core/curation/local_neighbours.h"

namespace likeness {
namespace {

/// A Gaussian of the distances that sums to 1, its width found by bisection.
Eigen::ArrayXf sharesOf(std::span<const Neighbour> neighbours, float perplexity) {
  Eigen::ArrayXf squares(neighbours.size());
  std::ranges::transform(neighbours, squares.begin(), &Neighbour::distance);
  squares = squares.min(1e3F).square();
  squares -= squares.minCoeff();

  Eigen::ArrayXf shares;
  float logSharpness = 0;
  for (int halving = 0; halving < 14; ++halving) {
    const Eigen::ArrayXf exponents = (std::exp(logSharpness) * squares).min(40.0F);
    shares = (-exponents).exp();
    const float sum = shares.sum();
    shares /= sum;
    const float entropy = std::log(sum) + (shares * exponents).sum();
    logSharpness += std::ldexp(entropy > std::log(perplexity) ? 6.0F : -6.0F, -halving);
  }
  return shares;
}

}  // namespace

Affinities affinitiesOf(const Ranker& ranker, float perplexity) {
  const std::size_t size = ranker.size();
  Affinities chosen(size);
  if (size < 2) return chosen;
  perplexity = std::min(perplexity, std::sqrt(size - 1.0F));
  tbb::parallel_for(std::size_t{0}, size, [&](std::size_t row) {
    const std::vector<Neighbour> neighbours = localNeighbours(ranker, row);
    const Eigen::ArrayXf shares = sharesOf(neighbours, perplexity);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      if (shares[i] > 1e-4F) chosen[row].push_back({neighbours[i].row, shares[i] / 2});
    }
  });

  Affinities both = chosen;
  for (std::uint32_t row = 0; row < size; ++row) {
    for (const auto& [other, weight] : chosen[row]) both[other].push_back({row, weight});
  }
  tbb::parallel_for(std::size_t{0}, size, [&](std::size_t row) { mergeLinks(both[row]); });
  return both;
}

void mergeLinks(std::vector<Link>& links) {
  std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.row, link.weight); });
  std::vector<Link> merged;
  for (const Link& link : links) {
    if (merged.empty() || merged.back().row != link.row) merged.push_back({link.row, 0});
    merged.back().weight += link.weight;
  }
  links = std::move(merged);
}

}  // namespace likeness
