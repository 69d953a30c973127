#include "widgets/correlate/lineup.h"

#include <cmath>

#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/strings.h"

namespace likeness {

QString Lineup::nameOf(const Method& method) const {
  const bool onDescriptor = method.terms.size() == 1 && descriptorName(method.terms.front()) == descriptor;
  return onDescriptor ? measureLabel(method.terms.front().measure) : toQString(methodName(method));
}

double Lineup::firstTier(const Outcome& outcome) const {
  return widened(Criterion().of(withinClass(outcome, testbed->labels(), onlyClass)));
}

Density Lineup::densityOf(std::span<const RankedPair> pairs, std::size_t bins) const {
  const Tile tile = tileOf(pairs, testbed->labels().size(), {quantile, bins});
  return {static_cast<int>(tile.bins),
          static_cast<int>(tile.ranksPerBin),
          {tile.counts.begin(), tile.counts.end()},
          std::isnan(tile.correlation) ? std::nullopt : std::optional(widened(tile.correlation))};
}

Method fusionOf(const Method& first, const Method& second) {
  Method both = first;
  both.terms.insert(both.terms.end(), second.terms.begin(), second.terms.end());
  both.rerank = first.rerank || second.rerank;
  return both;
}

}  // namespace likeness
