#include "core/retrieval/duplicates/duplicates.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <map>

namespace likeness {
namespace {

std::vector<Copy> confirm(const std::vector<RowPair>& candidates, const MeshOfRow& meshOf,
                          const Progress& progress) {
  std::vector<std::optional<CopyDifference>> differences(candidates.size());
  Stage stage(progress, Text::tr("Aligning look-alikes"), candidates.size());
  std::map<std::size_t, std::vector<std::size_t>> byOriginal;
  for (std::size_t i = 0; i < candidates.size(); ++i) byOriginal[candidates[i].first].push_back(i);
  tbb::parallel_for_each(byOriginal, [&](const auto& entry) {
    const Mesh original = meshOf(entry.first);
    const CopyChecker checker(original);
    for (const std::size_t i : entry.second) {
      differences[i] = checker.check(meshOf(candidates[i].second));
      stage.advance();
    }
  });

  std::vector<Copy> copies;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (differences[i]) copies.push_back({candidates[i], *differences[i]});
  }
  return copies;
}

/// Disjoint sets of rows.
class Partition {
public:
  /// The row that stands for the set of `row`.
  std::size_t find(std::size_t row) {
    for (auto link = links_.find(row); link != links_.end(); link = links_.find(row)) row = link->second;
    return row;
  }

  void join(std::size_t a, std::size_t b) { links_[std::max(a, b)] = std::min(a, b); }

private:
  std::map<std::size_t, std::size_t> links_;
};

/// `copies` connect the members. Each points from a finer or earlier model, so some member is no one's copy.
DuplicateGroup groupOf(const std::vector<Copy>& copies) {
  std::map<std::size_t, Copy> closest;
  for (const Copy& copy : copies) closest.emplace(copy.rows.second, copy);
  DuplicateGroup group;
  group.original = std::ranges::find_if(copies, [&](const Copy& copy) {
                     return !closest.contains(copy.rows.first);
                   })->rows.first;
  for (const Copy& copy : copies) {
    if (copy.rows.first == group.original) closest[copy.rows.second] = copy;
  }
  for (const auto& [row, copy] : closest) group.copies.push_back(copy);
  return group;
}

}  // namespace

std::vector<std::size_t> DuplicateGroup::rows() const {
  std::vector<std::size_t> members{original};
  for (const Copy& copy : copies) members.push_back(copy.rows.second);
  return members;
}

std::vector<Copy> findCopies(const FeatureSource& source, const MeshOfRow& meshOf, const Progress& progress) {
  return fromBlob<Copy>(source.derived("copies/4/" + invariantsExtractor().key, [&] {
    return toBlob(confirm(duplicateCandidates(source, progress), meshOf, progress));
  }));
}

std::vector<DuplicateGroup> groupCopies(std::span<const Copy> copies, const std::set<RowPair>& apart) {
  std::vector<Copy> closestFirst(copies.begin(), copies.end());
  std::ranges::sort(closestFirst, {},
                    [](const Copy& copy) { return std::pair(copy.difference.deviation, copy.rows); });

  // A model is joined to one original only: a coarse mesh that passes for either of two objects must not
  // make them one.
  Partition partition;
  std::set<std::size_t> placed;
  for (const Copy& copy : closestFirst) {
    if (placed.contains(copy.rows.second)) continue;
    const std::size_t a = partition.find(copy.rows.first);
    const std::size_t b = partition.find(copy.rows.second);
    const auto divides = [&](const RowPair& pair) {
      return std::minmax({partition.find(pair.first), partition.find(pair.second)}) == std::minmax({a, b});
    };
    if (std::ranges::any_of(apart, divides)) continue;
    partition.join(a, b);
    placed.insert(copy.rows.second);
  }

  std::map<std::size_t, std::vector<Copy>> bySet;
  for (const Copy& copy : closestFirst) {
    const std::size_t set = partition.find(copy.rows.first);
    if (set == partition.find(copy.rows.second)) bySet[set].push_back(copy);
  }
  std::vector<DuplicateGroup> groups;
  groups.reserve(bySet.size());
  for (const auto& [set, members] : bySet) groups.push_back(groupOf(members));
  std::ranges::sort(groups, {}, &DuplicateGroup::original);
  return groups;
}

}  // namespace likeness
