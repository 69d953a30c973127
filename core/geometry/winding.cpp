#include "core/geometry/winding.h"

#include <algorithm>
#include <bit>

namespace likeness {
namespace {

std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 32U)) * 0xd6e8feb86659fd93U;
  value = (value ^ (value >> 32U)) * 0xd6e8feb86659fd93U;
  return value ^ (value >> 32U);
}

std::uint64_t positionHash(const Vector3& position) {
  // Adding zero turns -0 into +0.
  const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value + 0.0F)}; };
  return mix(mix(bits(position.x()) << 32U | bits(position.y())) + bits(position.z()) + 1);
}

std::vector<std::uint64_t> positionHashes(const Mesh& mesh) {
  std::vector<std::uint64_t> hashes(mesh.vertices.size());
  for (std::size_t i = 0; i < hashes.size(); ++i) hashes[i] = positionHash(mesh.vertices[i]);
  return hashes;
}

}  // namespace

// Edges that are used an even number of times cancel in the exclusive or of their hashes, so neither welding
// nor an edge table is needed. A rim cancels with a chance of 2^-64.
bool isClosed(const Mesh& mesh) {
  const std::vector<std::uint64_t> hashes = positionHashes(mesh);
  const auto edge = [&](std::uint32_t from, std::uint32_t to) {
    return hashes[from] == hashes[to] ? 0 : mix(hashes[from] + hashes[to]);
  };
  std::uint64_t rim = 0;
  for (const auto& [a, b, c] : mesh.triangles) rim ^= edge(a, b) ^ edge(b, c) ^ edge(c, a);
  return rim == 0;
}

bool isClosedAndOriented(const Mesh& mesh) {
  const std::vector<std::uint64_t> hashes = positionHashes(mesh);
  // It changes its sign with the edge's direction.
  const auto edge = [&](std::uint32_t from, std::uint32_t to) {
    return mix(3 * hashes[from] + hashes[to]) - mix(3 * hashes[to] + hashes[from]);
  };
  std::uint64_t rim = 0;
  for (const auto& [a, b, c] : mesh.triangles) rim += edge(a, b) + edge(b, c) + edge(c, a);
  return rim == 0;
}

bool repeatsTriangles(const Mesh& mesh) {
  const std::vector<std::uint64_t> hashes = positionHashes(mesh);
  // Chosen by its hash, a triangle is in the sample whenever its repeat is.
  const std::uint64_t unsampled = std::bit_ceil(mesh.triangles.size() / 512 + 1) - 1;
  std::vector<std::uint64_t> sample;
  for (const auto& [a, b, c] : mesh.triangles) {
    const std::uint64_t hash = hashes[a] + hashes[b] + hashes[c];
    if ((hash & unsampled) == 0) sample.push_back(hash);
  }
  std::ranges::sort(sample);
  return std::ranges::adjacent_find(sample) != sample.end();
}

}  // namespace likeness
