#include "core/geometry/adjacency.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include "core/geometry/enclosure.h"

namespace likeness {
namespace {

constexpr std::uint32_t none = Adjacency::none;

/// For each vertex, the first one at the same place.
std::vector<std::uint32_t> weld(const std::vector<Vector3>& vertices) {
  const int bits = std::bit_width(2 * vertices.size());
  std::vector<std::uint32_t> table(std::size_t{1} << bits, none);
  std::vector<std::uint32_t> firsts(vertices.size());
  for (std::uint32_t i = 0; i < vertices.size(); ++i) {
    std::uint64_t hash = 0;
    // Adding zero turns -0 into +0.
    for (const float x : vertices[i])
      hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint32_t>(x + 0.0F)) * 0x9E3779B97F4A7C15U;
    std::size_t slot = hash >> (64 - bits);
    while (table[slot] != none && vertices[table[slot]] != vertices[i])
      slot = (slot + 1) & (table.size() - 1);
    if (table[slot] == none) table[slot] = i;
    firsts[i] = table[slot];
  }
  return firsts;
}

/// An edge's higher vertex in the upper half, and the corner that faces it in the lower.
using EdgeUse = std::uint64_t;

std::uint32_t cornerOf(EdgeUse use) {
  return static_cast<std::uint32_t>(use);
}

/// Links the triangles on one edge.
void link(std::span<EdgeUse> uses, Adjacency& adjacency) {
  const auto apex = [&](EdgeUse use) { return adjacency.vertices[cornerOf(use)]; };
  if (uses.size() > 2) std::ranges::sort(uses, {}, [&](EdgeUse use) { return std::pair(apex(use), use); });
  // Modellers make a sheet two-sided by repeating its triangles.
  std::size_t distinct = 1;
  for (const EdgeUse use : uses.subspan(1)) {
    if (apex(use) == apex(uses[distinct - 1])) {
      adjacency.redundant[cornerOf(use) / 3] = 1;
    } else {
      uses[distinct++] = use;
    }
  }
  if (distinct != 2) return;
  adjacency.opposites[cornerOf(uses[0])] = cornerOf(uses[1]);
  adjacency.opposites[cornerOf(uses[1])] = cornerOf(uses[0]);
}

}  // namespace

Adjacency::Adjacency(const Mesh& mesh)
    : opposites(3 * mesh.triangles.size(), none), redundant(mesh.triangles.size()) {
  const std::vector<std::uint32_t> firsts = weld(mesh.vertices);
  vertices.reserve(opposites.size());
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const auto [a, b, c] = mesh.triangles[i];
    for (const std::uint32_t vertex : {a, b, c}) vertices.push_back(firsts[vertex]);
    redundant[i] =
        static_cast<char>(firsts[a] == firsts[b] || firsts[b] == firsts[c] || firsts[c] == firsts[a]);
  }
  const auto forEachEdge = [&](const auto& visit) {
    for (std::uint32_t first = 0; first < vertices.size(); first += 3) {
      if (redundant[first / 3] != 0) continue;
      const auto face = [&](std::uint32_t corner, std::uint32_t a, std::uint32_t b) {
        visit(std::min(a, b), EdgeUse{std::max(a, b)} << 32 | corner);
      };
      face(first, vertices[first + 1], vertices[first + 2]);
      face(first + 1, vertices[first + 2], vertices[first]);
      face(first + 2, vertices[first], vertices[first + 1]);
    }
  };

  // A counting sort by lower vertex leaves only each vertex's few edges to be compared.
  std::vector<std::uint32_t> ends(firsts.size());
  forEachEdge([&](std::uint32_t lower, EdgeUse) { ++ends[lower]; });
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
  std::vector<EdgeUse> uses(vertices.size());
  forEachEdge([&](std::uint32_t lower, EdgeUse use) { uses[ends[lower]++] = use; });

  auto edge = uses.begin();
  for (const std::uint32_t end : ends) {
    const auto last = uses.begin() + end;
    std::sort(edge, last);
    while (edge != last) {
      auto next = edge + 1;
      while (next != last && *next >> 32 == *edge >> 32) ++next;
      link({edge, next}, *this);
      edge = next;
    }
  }
}

std::vector<std::int8_t> outwardSigns(const Mesh& mesh, const Adjacency& adjacency) {
  const auto start = [&](std::uint32_t corner) { return adjacency.vertices[Adjacency::around(corner, 1)]; };
  std::vector<std::int8_t> signs(mesh.triangles.size());
  std::vector<std::uint32_t> piece;
  for (std::uint32_t seed = 0; seed < signs.size(); ++seed) {
    if (signs[seed] != 0) continue;
    signs[seed] = 1;
    piece = {seed};
    Enclosure enclosure;
    for (std::size_t done = 0; done < piece.size(); ++done) {
      const std::uint32_t triangle = piece[done];
      enclosure.add(mesh, mesh.triangles[triangle], signs[triangle]);
      for (std::uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
        const std::uint32_t opposite = adjacency.opposites[corner];
        if (opposite == none || signs[opposite / 3] != 0) continue;
        // Neighbours that agree run along their edge in opposite directions.
        signs[opposite / 3] =
            static_cast<std::int8_t>(start(corner) == start(opposite) ? -signs[triangle] : signs[triangle]);
        piece.push_back(opposite / 3);
      }
    }
    if (enclosure.area() == 0 || enclosure.volumeAbout(enclosure.centroid()) >= 0) continue;
    for (const std::uint32_t triangle : piece) signs[triangle] = static_cast<std::int8_t>(-signs[triangle]);
  }
  return signs;
}

}  // namespace likeness
