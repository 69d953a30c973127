#pragma once

#include <functional>
#include <set>
#include <span>
#include <vector>

#include "core/retrieval/duplicates/copy_check.h"
#include "core/retrieval/duplicates/twins.h"

namespace likeness {

/// The model in row `rows.second` is a copy of that in `rows.first`.
struct Copy {
  RowPair rows;
  CopyDifference difference;
};

/// Models with the same geometry.
struct DuplicateGroup {
  /// The row with the most triangles, or the first of those.
  std::size_t original = 0;
  /// One for each other member, by row. It is set against the original, or else the member that links it.
  std::vector<Copy> copies;

  /// The original first.
  [[nodiscard]] std::vector<std::size_t> rows() const;
};

/// Called from several threads at once.
using MeshOfRow = std::function<Mesh(std::size_t row)>;

/// Aligns each of `duplicateCandidates`, and keeps the result with the source.
std::vector<Copy> findCopies(const FeatureSource& source, const MeshOfRow& meshOf,
                             const Progress& progress = {});

/// Joins copies into groups, the closest first, but never so that a pair in `apart` (in either order) shares
/// a group. Sorted by their originals.
std::vector<DuplicateGroup> groupCopies(std::span<const Copy> copies, const std::set<RowPair>& apart = {});

}  // namespace likeness
