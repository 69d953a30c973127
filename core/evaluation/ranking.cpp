#include "core/evaluation/ranking.h"

#include <hwy/contrib/sort/vqsort.h>

#include <bit>

#include "core/base/random.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/evaluation/ranking.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// How many rows come before `row`, by distance and then by turn.
std::size_t countBefore(const float* distances, const std::int32_t* turns, std::size_t size,
                        std::size_t row) {
  const hn::ScalableTag<float> floats;
  const hn::RebindToSigned<decltype(floats)> integers;
  const auto distance = hn::Set(floats, distances[row]);
  const auto turn = hn::Set(integers, turns[row]);

  std::size_t count = 0;
  std::size_t i = 0;
  for (; i + hn::Lanes(floats) <= size; i += hn::Lanes(floats)) {
    const auto others = hn::LoadU(floats, distances + i);
    const auto earlier = hn::RebindMask(floats, hn::Lt(hn::LoadU(integers, turns + i), turn));
    count +=
        hn::CountTrue(floats, hn::Or(hn::Lt(others, distance), hn::And(hn::Eq(others, distance), earlier)));
  }
  for (; i < size; ++i)
    count += distances[i] < distances[row] || (distances[i] == distances[row] && turns[i] < turns[row]);
  return count;
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(countBefore);

namespace {

/// Counting costs one pass for each row asked about, and sorting about this many passes.
constexpr std::size_t passesInSort = 100;

/// An integer that is ordered as the float is.
std::uint64_t orderedBits(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value + 0.0F);  // Adding zero turns -0 into 0.
  return (bits >> 31) != 0 ? ~bits : bits | 0x8000'0000U;
}

}  // namespace

Ranking::Ranking(std::size_t models) : rowAtTurn_(Random(1).permutation(models)), turnOfRow_(models) {
  for (std::size_t turn = 0; turn < models; ++turn)
    turnOfRow_[rowAtTurn_[turn]] = static_cast<std::int32_t>(turn);
}

std::vector<std::size_t> Ranking::list(std::span<const float> distances, std::size_t query) const {
  std::vector<std::uint64_t> keys(distances.size());
  for (std::size_t row = 0; row < keys.size(); ++row)
    keys[row] = orderedBits(distances[row]) << 32 | turnOfRow_[row];
  keys[query] = keys.back();
  keys.pop_back();
  thread_local const hwy::Sorter sorter;
  sorter(keys.data(), keys.size(), hwy::SortAscending());

  std::vector<std::size_t> rows(keys.size());
  for (std::size_t place = 0; place < rows.size(); ++place)
    rows[place] = rowAtTurn_[static_cast<std::uint32_t>(keys[place])];
  return rows;
}

std::vector<ListRank> Ranking::ranksOfAll(std::span<const float> distances, std::size_t query) const {
  std::vector<ListRank> ranks(distances.size());
  ListRank rank = 0;
  for (const std::size_t row : list(distances, query)) ranks[row] = ++rank;
  return ranks;
}

std::vector<ListRank> Ranking::ranksOf(std::span<const std::size_t> rows, std::span<const float> distances,
                                       std::size_t query) const {
  const std::vector<ListRank> all =
      rows.size() > passesInSort ? ranksOfAll(distances, query) : std::vector<ListRank>();
  const auto counted = [&](std::size_t row) -> ListRank {
    const bool afterQuery =
        std::pair(distances[query], turnOfRow_[query]) < std::pair(distances[row], turnOfRow_[row]);
    return HWY_DYNAMIC_DISPATCH(countBefore)(distances.data(), turnOfRow_.data(), distances.size(), row) +
           (afterQuery ? 0 : 1);
  };
  std::vector<ListRank> ranks;
  ranks.reserve(rows.size());
  for (const std::size_t row : rows)
    if (row != query) ranks.push_back(all.empty() ? counted(row) : all[row]);
  return ranks;
}

}  // namespace likeness
#endif
