#include "core/evaluation/scores.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "core/base/random.h"

namespace likeness {
namespace {

constexpr std::size_t pageLength = 32;

struct Wording {
  std::string_view id;
  Text abbreviation;
  Text name;
  Text explanation;
};

const Wording& wordingOf(Score score) {
  static const ByScore<Wording> wordings{{{
      {"nn", Text::tr("NN"), Text::tr("Nearest neighbour"),
       Text::tr("How often the nearest other model is of the query's class.")},
      {"ft", Text::tr("FT"), Text::tr("First tier"),
       Text::tr(
           "The share of the query's class found in a list as long as that class. Also called R-precision.")},
      {"st", Text::tr("ST"), Text::tr("Second tier"),
       Text::tr("The share of the query's class found in a list twice as long as that class.")},
      {"e", Text::tr("E"), Text::tr("E-measure"),
       Text::tr("Precision and recall in the first 32 results. Goodall's protocol weights precision more.")},
      {"f", Text::tr("F"), Text::tr("F-measure"),
       Text::tr("The harmonic mean of precision and recall in the first 32 results.")},
      {"dcg", Text::tr("DCG"), Text::tr("Discounted cumulative gain"),
       Text::tr("Credit for each model of the query's class, the more the earlier it comes.")},
      {"map", Text::tr("mAP"), Text::tr("Mean average precision"),
       Text::tr("The mean of the precision at each model of the query's class.")},
  }}};
  return wordings[score];
}

double gainAt(std::size_t rank, Protocol protocol) {
  const auto place = static_cast<float>(rank);
  return rank == 1 ? 1 : 1 / (protocol == Protocol::Psb ? std::log2(place) : std::log10(place));
}

/// `hits` are the ascending ranks of all that counts as relevant, in a list of `length`.
Performance scoreHits(const std::vector<ListRank>& hits, std::size_t length, Protocol protocol) {
  const bool goodall = protocol == Protocol::Goodall;
  const std::size_t count = hits.size();
  const auto wanted = static_cast<double>(count);
  const auto within = [&](std::size_t rank) {
    return static_cast<double>(std::ranges::upper_bound(hits, rank) - hits.begin());
  };
  const auto precisionAt = [&](std::size_t hit) { return static_cast<double>(hit) / hits[hit - 1]; };

  double gain = 0;
  double idealGain = 0;
  double precisions = 0;
  for (std::size_t hit = 1; hit <= count; ++hit) {
    gain += gainAt(hits[hit - 1], protocol);
    idealGain += gainAt(hit, protocol);
    precisions += precisionAt(hit);
  }

  Performance result;
  Scores& scores = result.scores;
  const std::size_t page = std::min(pageLength, length);
  scores[Score::NearestNeighbour] = std::ranges::binary_search(hits, goodall ? 2U : 1U) ? 1 : 0;
  scores[Score::FirstTier] = within(count) / wanted;
  scores[Score::SecondTier] = within(2 * count) / wanted;
  scores[Score::FMeasure] = 2 * within(page) / (page + wanted);
  scores[Score::EMeasure] = goodall ? 1.25 * within(page) / (page + wanted / 4) : scores[Score::FMeasure];
  scores[Score::Dcg] = gain / idealGain;
  scores[Score::AveragePrecision] = precisions / wanted;

  const std::size_t levels = result.curve.size();
  for (std::size_t level = 0; level < levels; ++level) {
    const std::size_t hit = (level + 1) * count / levels;
    const double beyond = static_cast<double>((level + 1) * count % levels) / levels;
    result.curve[level] = hit == 0
                              ? std::numeric_limits<float>::quiet_NaN()
                              : std::lerp(precisionAt(hit), precisionAt(std::min(hit + 1, count)), beyond);
  }
  return result;
}

}  // namespace

std::string_view protocolId(Protocol protocol) {
  return protocol == Protocol::Psb ? "psb" : "goodall";
}

std::string_view scoreId(Score score) {
  return wordingOf(score).id;
}

Text scoreAbbreviation(Score score) {
  return wordingOf(score).abbreviation;
}

Text scoreName(Score score) {
  return wordingOf(score).name;
}

Text scoreExplanation(Score score) {
  return wordingOf(score).explanation;
}

Performance scoreQuery(std::span<const ListRank> relevant, std::size_t models, Protocol protocol) {
  std::vector<ListRank> hits(relevant.begin(), relevant.end());
  std::ranges::sort(hits);
  if (protocol == Protocol::Psb) return scoreHits(hits, models - 1, protocol);
  for (ListRank& rank : hits) ++rank;
  hits.insert(hits.begin(), 1);
  return scoreHits(hits, models, protocol);
}

Performance scoreChance(std::size_t members, std::size_t models, Protocol protocol) {
  // Goodall shuffles the query in with the rest.
  const std::size_t leftOut = protocol == Protocol::Psb ? 1 : 0;
  std::vector<ListRank> list(models - leftOut);
  std::iota(list.begin(), list.end(), ListRank{1});
  std::vector<ListRank> hits(members - leftOut);

  Random random(members);
  MeanPerformance mean;
  for (std::size_t shuffle = 0; shuffle < std::max<std::size_t>(50, 20'000 / members); ++shuffle) {
    for (std::size_t i = 0; i < hits.size(); ++i) {
      std::swap(list[i], list[i + random.below(list.size() - i)]);
      hits[i] = list[i];
    }
    std::ranges::sort(hits);
    mean.add(scoreHits(hits, list.size(), protocol));
  }
  // The noisiest of the scores has the simplest expectation.
  Performance chance = mean.mean();
  chance.scores[Score::NearestNeighbour] = static_cast<float>(hits.size()) / list.size();
  chance.scores[Score::FirstTier] = chance.scores[Score::NearestNeighbour];
  return chance;
}

void MeanPerformance::add(const Performance& performance, double weight) {
  for (const Score score : allScores) scores_[score] += weight * performance.scores[score];
  weight_ += weight;
  for (std::size_t level = 0; level < curve_.size(); ++level) {
    if (std::isnan(performance.curve[level])) continue;
    curve_[level] += weight * performance.curve[level];
    curveWeights_[level] += weight;
  }
}

Performance MeanPerformance::mean() const {
  Performance mean;
  for (const Score score : allScores) mean.scores[score] = scores_[score] / weight_;
  for (std::size_t level = 0; level < curve_.size(); ++level)
    mean.curve[level] = curve_[level] / curveWeights_[level];
  return mean;
}

}  // namespace likeness
