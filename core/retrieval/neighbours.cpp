#include "core/retrieval/neighbours.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>

#include "core/base/random.h"
#include "core/base/rows.h"
#include "core/descriptors/feature_source.h"

namespace likeness {
namespace {

std::size_t entriesPerModel(std::size_t size) {
  return std::min(size, NeighbourLists::longest + 1);
}

/// Fills a model's entries from its distances to some rows, among which it is at `place`.
void record(std::span<const float> distances, std::span<const std::size_t> rows, std::size_t place,
            Neighbour* entries) {
  const std::size_t own = rows[place];
  entries[0] = {static_cast<std::uint32_t>(own), distances[place]};
  std::ranges::copy(nearestAmong(distances, rows, NeighbourLists::longest,
                                 [own](std::size_t other) { return other != own; }),
                    entries + 1);
}

/// Look-alikes share most of their candidates, which are then read and unpacked once for them all.
std::vector<std::vector<std::size_t>> groupsOfLookalikes(const Term& term, const Progress& progress) {
  constexpr std::size_t largestGroup = 16;
  std::vector<std::vector<std::size_t>> groups;
  std::vector<bool> grouped(term.size());
  for (std::size_t seed = 0; seed < term.size(); ++seed) {
    if (grouped[seed]) continue;
    progress.check();
    std::vector<std::size_t>& group = groups.emplace_back(1, seed);
    grouped[seed] = true;
    for (const std::size_t row : term.lookalikes(seed, 8 * largestGroup)) {
      if (grouped[row] || group.size() == largestGroup) continue;
      grouped[row] = true;
      group.push_back(row);
    }
  }
  return groups;
}

void compareWithLookalikes(const Term& term, std::span<Neighbour> entries, const Progress& progress) {
  constexpr std::size_t candidatesEach = 80;
  Stage stage(progress, Text::tr("Finding neighbours"), term.size());
  tbb::parallel_for_each(groupsOfLookalikes(term, progress), [&](const std::vector<std::size_t>& group) {
    std::vector<std::size_t> rows;
    for (const std::size_t row : group)
      std::ranges::copy(term.lookalikes(row, candidatesEach), std::back_inserter(rows));
    sortDistinct(rows);
    std::erase_if(rows, [&](std::size_t row) { return std::ranges::count(group, row) > 0; });
    rows.insert(rows.begin(), group.begin(), group.end());
    const Matrix distances = term.among(rows)->rows(0, group.size());
    for (std::size_t i = 0; i < group.size(); ++i)
      record(rowOf(distances, i), rows, i, &entries[group[i] * entriesPerModel(term.size())]);
    stage.advance(group.size());
  });
}

void compareWithAll(const Term& term, std::span<Neighbour> entries, const Progress& progress) {
  const std::vector<std::size_t> all = rowRange(0, term.size());
  const auto recordRows = [&](const Matrix& distances, std::size_t first) {
    tbb::parallel_for(Eigen::Index{0}, distances.rows(), [&](Eigen::Index i) {
      record(rowOf(distances, i), all, first + i, &entries[(first + i) * entriesPerModel(all.size())]);
    });
  };
  // The whole matrix is worth its memory, since a term fills it faster than row by row.
  if (all.size() <= largestSmallCollection) return recordRows(term.matrix(progress), 0);

  constexpr std::size_t rowsAtOnce = 128;
  Stage stage(progress, Text::tr("Finding neighbours"), all.size());
  for (std::size_t first = 0; first < all.size(); first += rowsAtOnce) {
    const std::size_t count = std::min(rowsAtOnce, all.size() - first);
    recordRows(term.rows(first, count), first);
    stage.advance(count);
  }
}

}  // namespace

Blob NeighbourLists::compute(const Term& term, const Progress& progress) {
  std::vector<Neighbour> entries(term.size() * entriesPerModel(term.size()));
  (term.isIndexed() ? compareWithLookalikes : compareWithAll)(term, entries, progress);
  return toBlob(entries);
}

Blob NeighbourLists::sample(const Term& term, const Progress& progress) {
  const std::vector<std::size_t> order = Random(1).permutation(term.size());
  std::vector<Neighbour> entries(sampleSize * (longest + 1));
  Stage stage(progress, Text::tr("Finding neighbours"), sampleSize);
  tbb::parallel_for(std::size_t{0}, sampleSize, [&](std::size_t i) {
    std::ranges::copy(term.shortlist(order[i % order.size()], longest + 1, anyRow),
                      &entries[i * (longest + 1)]);
    stage.advance();
  });
  return toBlob(entries);
}

NeighbourLists::NeighbourLists(const Blob& computed, std::size_t size)
    : size_(size), entries_(fromBlob<Neighbour>(computed)) {
  if (entries_.empty()) return;
  zero_ = std::ranges::min(entries_, {}, &Neighbour::distance).distance;
  for (Neighbour& entry : entries_) entry.distance -= zero_;
  // The median, because one far outlier can outweigh all other distances under some measures.
  std::vector<float> farthest;
  farthest.reserve(size);
  for (std::size_t row = 1; row <= size; ++row)
    farthest.push_back(entries_[row * entriesPerModel(size) - 1].distance);
  std::ranges::nth_element(farthest, farthest.begin() + size / 2);
  copyDistance_ = 0.02F * farthest[size / 2];
}

std::span<const Neighbour> NeighbourLists::of(std::size_t row) const {
  const std::size_t length = entriesPerModel(size_);
  return std::span(entries_).subspan(row * length + 1, length - 1);
}

}  // namespace likeness
