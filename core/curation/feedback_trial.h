#pragma once

#include "core/base/labels.h"
#include "core/retrieval/ranker.h"

namespace likeness {

/// Mean first tier, over the same unjudged models.
struct FeedbackTrial {
  /// Those that still have a model of their class to find once the first results are judged.
  std::size_t queries = 0;
  double before = 0;
  double after = 0;
};

/// Plays a user who marks each of a query's first `judged` results by its label, and searches again.
FeedbackTrial simulateFeedback(const Ranker& ranker, const Labels& labels, std::size_t judged = 10,
                               const Progress& progress = {});

}  // namespace likeness
