#include "core/drawings/mask.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace likeness {
namespace {

// Gives the value `to` to the pixels that equal the seed and are joined to it. Returns how many they are.
std::size_t flood(Mask& mask, Eigen::Index seedRow, Eigen::Index seedColumn, std::uint8_t to) {
  const std::uint8_t from = mask(seedRow, seedColumn);
  const Eigen::Index width = mask.cols();
  std::size_t count = 0;
  std::vector<std::pair<Eigen::Index, Eigen::Index>> seeds{{seedRow, seedColumn}};
  while (!seeds.empty()) {
    auto [y, left] = seeds.back();
    seeds.pop_back();
    std::uint8_t* row = &mask(y, 0);
    if (row[left] != from) continue;
    Eigen::Index right = left;
    while (left > 0 && row[left - 1] == from) --left;
    while (right < width && row[right] == from) ++right;
    std::fill(row + left, row + right, to);
    count += right - left;
    for (const Eigen::Index next : {y - 1, y + 1}) {
      if (next < 0 || next >= mask.rows()) continue;
      const std::uint8_t* start = &mask(next, 0);
      const std::uint8_t* end = start + right;
      for (const std::uint8_t* run = std::find(start + left, end, from); run != end;
           run = std::find(run, end, from)) {
        seeds.emplace_back(next, run - start);
        run = std::find_if(run, end, [from](std::uint8_t value) { return value != from; });
      }
    }
  }
  return count;
}

}  // namespace

std::size_t areaOf(const Mask& mask) {
  return std::accumulate(mask.data(), mask.data() + mask.size(), std::size_t{0});
}

Mask grown(const Mask& mask, int reach) {
  Mask result = mask;
  // Each pass can reach as far again as those before it.
  for (int done = 0, step = 0; done < reach; done += step) {
    step = std::min(done + 1, reach - done);
    const Eigen::Index rows = mask.rows() - step;
    const Eigen::Index columns = mask.cols() - step;
    Mask before = result;
    result.topRows(rows) = result.topRows(rows).max(before.bottomRows(rows));
    result.bottomRows(rows) = result.bottomRows(rows).max(before.topRows(rows));
    before = result;
    result.leftCols(columns) = result.leftCols(columns).max(before.rightCols(columns));
    result.rightCols(columns) = result.rightCols(columns).max(before.leftCols(columns));
  }
  return result;
}

Mask shrunk(const Mask& mask, int reach) {
  return 1 - grown(1 - mask, reach);
}

Mask filled(const Mask& mask) {
  constexpr std::uint8_t outside = 2;
  Mask marked = mask;
  flood(marked, 0, 0, outside);
  return (marked != outside).cast<std::uint8_t>();
}

Mask largestPart(const Mask& mask) {
  constexpr std::uint8_t seen = 2;
  constexpr std::uint8_t chosen = 3;
  Mask marked = mask;
  std::size_t largest = 0;
  Eigen::Index seed = 0;
  for (Eigen::Index pixel = 0; pixel < marked.size(); ++pixel) {
    if (marked(pixel) != 1) continue;
    const std::size_t area = flood(marked, pixel / marked.cols(), pixel % marked.cols(), seen);
    if (area <= largest) continue;
    largest = area;
    seed = pixel;
  }
  if (largest > 0) flood(marked, seed / marked.cols(), seed % marked.cols(), chosen);
  return (marked == chosen).cast<std::uint8_t>();
}

}  // namespace likeness
