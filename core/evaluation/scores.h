#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/text.h"

namespace likeness {

/// `Psb` leaves the query out of its own list (Shilane et al. 2004). `Goodall` counts it as the first hit
/// (Goodall et al. 2005), which raises the first tier by about 0.1.
enum class Protocol { Psb, Goodall };

enum class Score { NearestNeighbour, FirstTier, SecondTier, EMeasure, FMeasure, Dcg, AveragePrecision };

inline constexpr std::array allScores = {Score::NearestNeighbour, Score::FirstTier, Score::SecondTier,
                                         Score::EMeasure,         Score::FMeasure,  Score::Dcg,
                                         Score::AveragePrecision};

/// "psb"
std::string_view protocolId(Protocol protocol);
/// "ft"
std::string_view scoreId(Score score);
/// "FT"
Text scoreAbbreviation(Score score);
/// "First tier"
Text scoreName(Score score);
/// One sentence on what it measures.
Text scoreExplanation(Score score);

/// One value for each score.
template <class Value>
struct ByScore {
  std::array<Value, allScores.size()> values{};

  Value& operator[](Score score) { return values[static_cast<std::size_t>(score)]; }
  const Value& operator[](Score score) const { return values[static_cast<std::size_t>(score)]; }
  bool operator==(const ByScore&) const = default;
};

using Scores = ByScore<float>;

/// Precision at 20 levels of recall. It is NaN at a level below one relevant model's worth.
using Curve = std::array<float, 20>;

/// 0.05 to 1.
constexpr float recallAt(std::size_t level) {
  return static_cast<float>(level + 1) / std::tuple_size_v<Curve>;
}

/// How well one query, one class or a whole collection is served.
struct Performance {
  Scores scores;
  Curve curve{};
};

/// A place in a query's list, from 1. The query itself has none.
using ListRank = std::uint32_t;

/// Scores one query from the ranks of its relevant models, in any order, in a collection of `models`.
Performance scoreQuery(std::span<const ListRank> relevant, std::size_t models, Protocol protocol);

/// What a shuffled list scores on average, for a query of a class with `members`.
Performance scoreChance(std::size_t members, std::size_t models, Protocol protocol);

/// A weighted mean of performances, in which each level of recall counts only those that reach it.
class MeanPerformance {
public:
  void add(const Performance& performance, double weight = 1);
  [[nodiscard]] Performance mean() const;

private:
  ByScore<double> scores_;
  double weight_ = 0;
  std::array<double, std::tuple_size_v<Curve>> curve_{};
  std::array<double, std::tuple_size_v<Curve>> curveWeights_{};
};

}  // namespace likeness
