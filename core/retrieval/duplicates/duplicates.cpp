#include "core/retrieval/duplicates/duplicates.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <map>

namespace likeness {
namespace {

/// What aligning two contents showed. It is kept, so that only the pairs of new models are aligned next time.
struct Verdict {
  std::array<std::uint64_t, 2> contents{};
  std::optional<CopyDifference> difference = {};
};

std::vector<Copy> confirm(const FeatureSource& source, const std::string& key, const MeshOfRow& meshOf,
                          const Progress& progress) {
  const std::vector<RowPair> candidates = duplicateCandidates(source, progress);
  const std::vector<Verdict> known = fromBlob<Verdict>(source.recall(key));
  std::vector<Verdict> verdicts(candidates.size());
  std::map<std::size_t, std::vector<std::size_t>> byOriginal;
  std::size_t unknown = 0;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    verdicts[i].contents = {source.contentOf(candidates[i].first), source.contentOf(candidates[i].second)};
    const auto same = std::ranges::equal_range(known, verdicts[i].contents, {}, &Verdict::contents);
    if (same.empty()) {
      byOriginal[candidates[i].first].push_back(i);
      ++unknown;
    } else {
      verdicts[i] = same.front();
    }
  }

  Stage stage(progress, Text::tr("Aligning look-alikes"), unknown);
  tbb::parallel_for_each(byOriginal, [&](const auto& entry) {
    const Mesh original = meshOf(entry.first);
    const CopyChecker checker(original);
    for (const std::size_t i : entry.second) {
      verdicts[i].difference = checker.check(meshOf(candidates[i].second));
      stage.advance();
    }
  });

  std::vector<Copy> copies;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (verdicts[i].difference) copies.push_back({candidates[i], *verdicts[i].difference});
  }
  std::ranges::sort(verdicts, {}, &Verdict::contents);
  source.keep(key, toBlob(verdicts));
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
  const std::string key = "copies/4/" + invariantsExtractor().key;
  return fromBlob<Copy>(
      source.derived(key, [&] { return toBlob(confirm(source, key + "/verdicts", meshOf, progress)); }));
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
