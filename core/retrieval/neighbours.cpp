#include "core/retrieval/neighbours.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace likeness {
namespace {

// Up to here the whole matrix is worth its memory, since a term fills it faster than row by row.
constexpr std::size_t largestMatrix = 5000;
constexpr std::size_t rowsAtOnce = 16;

std::size_t entriesPerModel(std::size_t size) {
  return std::min(size, NeighbourLists::longest + 1);
}

}  // namespace

std::vector<Neighbour> nearest(std::span<const float> distances, std::size_t count,
                               const std::function<bool(std::size_t)>& admits) {
  std::vector<Neighbour> found;
  found.reserve(distances.size());
  for (std::uint32_t row = 0; row < distances.size(); ++row) {
    if (admits(row)) found.push_back({row, distances[row]});
  }
  const auto before = [](const Neighbour& a, const Neighbour& b) {
    return a.distance < b.distance || (a.distance == b.distance && a.row < b.row);
  };
  if (count < found.size()) {
    std::ranges::nth_element(found, found.begin() + count, before);
    found.resize(count);
  }
  std::ranges::sort(found, before);
  return found;
}

Blob NeighbourLists::compute(const Term& term, const Progress& progress) {
  const std::size_t size = term.size();
  const std::size_t length = entriesPerModel(size);
  std::vector<Neighbour> entries(size * length);
  const auto record = [&](std::size_t row, std::span<const float> distances) {
    entries[row * length] = {static_cast<std::uint32_t>(row), distances[row]};
    std::ranges::copy(nearest(distances, longest, [row](std::size_t other) { return other != row; }),
                      entries.begin() + row * length + 1);
  };
  if (size <= largestMatrix) {
    const Matrix matrix = term.matrix(progress);
    tbb::parallel_for(std::size_t{0}, size, [&](std::size_t row) { record(row, rowOf(matrix, row)); });
  } else {
    Stage stage(progress, Text::tr("Finding neighbours"), size);
    tbb::parallel_for(std::size_t{0}, size, rowsAtOnce, [&](std::size_t first) {
      const Matrix rows = term.rows(first, std::min(rowsAtOnce, size - first));
      for (Eigen::Index i = 0; i < rows.rows(); ++i) record(first + i, rowOf(rows, i));
      stage.advance(rows.rows());
    });
  }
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
