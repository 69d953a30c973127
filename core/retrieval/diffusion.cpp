#include "core/retrieval/diffusion.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace likeness {
namespace {

constexpr float persistence = 0.97F;
constexpr std::size_t longestProfile = 400;
// Profiles are raised to this power before they are compared, so that their peaks do not decide alone.
constexpr float flattening = 0.75F;

// One value for each of the rows that are solved together.
constexpr std::size_t batchSize = 16;
using Batch = Eigen::Array<float, batchSize, 1>;

// Solves (I - persistence * S) x = e by Chebyshev's semi-iteration, which needs no inner products because the
// eigenvalues of S are known to lie within [-1, 1]. Each step gains a factor of 0.78.
std::vector<Batch> solve(const NeighbourGraph& graph, std::size_t first, std::size_t count) {
  constexpr int steps = 36;
  std::vector<Batch> older(graph.size(), Batch::Zero());
  std::vector<Batch> newer = older;
  for (std::size_t i = 0; i < count; ++i) newer[graph.representative(first + i)][i] = 1;
  const std::vector<Batch> sources = newer;
  float momentum = 2;
  for (int step = 0; step < steps; ++step) {
    momentum = 1 / (1 - momentum * persistence * persistence / 4);
    for (std::size_t row = 0; row < graph.size(); ++row) {
      Batch spread = Batch::Zero();
      for (const auto& [other, weight] : graph.links(row)) spread += weight * newer[other];
      // The small constant keeps the far tails from becoming denormal numbers, which are slow.
      older[row] += momentum * (sources[row] + persistence * spread - older[row]) + 1e-15F;
    }
    std::swap(older, newer);
  }
  return newer;
}

std::vector<Link> flattenedPeaks(std::span<const float> values) {
  std::vector<Link> peaks(values.size());
  for (std::uint32_t row = 0; row < values.size(); ++row) peaks[row] = {row, std::max(values[row], 0.0F)};
  if (peaks.size() > longestProfile) {
    std::ranges::nth_element(peaks, peaks.begin() + longestProfile, std::greater<>(), &Link::weight);
    peaks.resize(longestProfile);
  }
  for (Link& peak : peaks) peak.weight = std::pow(peak.weight, flattening);
  return peaks;
}

}  // namespace

Blob Diffusion::compute(const NeighbourGraph& graph, const Progress& progress) {
  const std::size_t size = graph.size();
  const std::size_t length = std::min(size, longestProfile);
  std::vector<Link> profiles(size * length);
  Stage stage(progress, Text::tr("Linking neighbours"), size);
  tbb::parallel_for(std::size_t{0}, size, batchSize, [&](std::size_t first) {
    const std::size_t count = std::min(batchSize, size - first);
    const std::vector<Batch> solved = solve(graph, first, count);
    std::vector<float> values(size);
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t row = 0; row < size; ++row) values[row] = solved[row][i];
      std::ranges::copy(flattenedPeaks(values), profiles.begin() + (first + i) * length);
    }
    stage.advance(count);
  });
  return toBlob(profiles);
}

Diffusion::Diffusion(const Blob& computed, std::size_t size)
    : size_(size), profiles_(fromBlob<Link>(computed)) {
  lengths_.reserve(size);
  for (std::size_t row = 0; row < size; ++row) {
    float squares = 0;
    for (const Link& entry : profile(row)) squares += entry.weight * entry.weight;
    lengths_.push_back(std::sqrt(squares));
  }
}

std::span<const Link> Diffusion::profile(std::size_t row) const {
  const std::size_t length = profiles_.size() / size_;
  return std::span(profiles_).subspan(row * length, length);
}

std::vector<float> Diffusion::similarities(std::span<const Link> mix) const {
  // Diffusion is linear, so profiles add up as they were before flattening.
  Eigen::VectorXf mixed = Eigen::VectorXf::Zero(size_);
  for (const auto& [source, share] : mix) {
    for (const auto& [row, weight] : profile(source)) mixed[row] += share * std::pow(weight, 1 / flattening);
  }
  for (float& value : mixed) value = value > 0 ? std::pow(value, flattening) : 0;
  mixed.stableNormalize();

  std::vector<float> cosines(size_);
  for (std::size_t model = 0; model < size_; ++model) {
    const std::span<const Link> entries = profile(model);
    // Unlike a plain loop, this may keep several sums going at once.
    cosines[model] =
        std::transform_reduce(entries.begin(), entries.end(), 0.0F, std::plus<>(),
                              [&](const Link& entry) { return entry.weight * mixed[entry.row]; }) /
        lengths_[model];
  }
  return cosines;
}

}  // namespace likeness
