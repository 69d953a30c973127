#pragma once

#include <span>
#include <vector>

#include "core/evaluation/scores.h"

namespace likeness {

/// Turns a query's distances into its list. Ties go by one fixed shuffle of the rows, because file order
/// often follows the classes and would flatter a method that cannot tell models apart. Safe from several
/// threads.
class Ranking {
public:
  explicit Ranking(std::size_t models);

  /// Every row but the query's, best first.
  [[nodiscard]] std::vector<std::size_t> list(std::span<const float> distances, std::size_t query) const;

  /// The rank of each row, and 0 for the query.
  [[nodiscard]] std::vector<ListRank> ranksOfAll(std::span<const float> distances, std::size_t query) const;

  /// The rank of each of `rows` but the query, in their order. Much faster than `list` for a few rows.
  [[nodiscard]] std::vector<ListRank> ranksOf(std::span<const std::size_t> rows,
                                              std::span<const float> distances, std::size_t query) const;

private:
  std::vector<std::size_t> rowAtTurn_;
  std::vector<std::int32_t> turnOfRow_;
};

}  // namespace likeness
