#include "core/curation/feedback_trial.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/curation/refinement.h"

namespace likeness {
namespace {

FeedbackTrial trialOf(std::size_t query, const Ranker& ranker, const Labels& labels, std::size_t judged) {
  const auto relevant = [&](const auto& match) { return labels.classOf(match.row) == labels.classOf(query); };
  const std::size_t classSize = labels.classes()[labels.classOf(query).value()].members.size();
  const std::vector<Neighbour> first =
      nearest(ranker.survey(query).ranked, judged + classSize, [&](std::size_t row) { return row != query; });
  judged = std::min(judged, first.size());

  Examples examples{{query}};
  for (const Neighbour& match : std::span(first).first(judged))
    (relevant(match) ? examples.like : examples.unlike).emplace_back(std::size_t{match.row});
  const std::size_t left = classSize - examples.like.size();
  if (left == 0) return {};

  const auto firstTier = [&](const auto& unjudged) {
    return static_cast<double>(std::ranges::count_if(std::span(unjudged).first(left), relevant)) / left;
  };
  return {1, firstTier(std::span(first).subspan(judged)),
          firstTier(searchByExamples(ranker, examples, {left, {}}).matches)};
}

}  // namespace

FeedbackTrial simulateFeedback(const Ranker& ranker, const Labels& labels, std::size_t judged,
                               const Progress& progress) {
  std::vector<FeedbackTrial> trials(labels.queries().size());
  Stage stage(progress, Text::tr("Simulating feedback"), trials.size());
  tbb::parallel_for(std::size_t{0}, trials.size(), [&](std::size_t i) {
    trials[i] = trialOf(labels.queries()[i], ranker, labels, judged);
    stage.advance();
  });
  FeedbackTrial mean;
  mean.queries = std::ranges::count(trials, 1, &FeedbackTrial::queries);
  for (const FeedbackTrial& trial : trials) {
    if (trial.queries == 0) continue;
    mean.before += trial.before / mean.queries;
    mean.after += trial.after / mean.queries;
  }
  return mean;
}

}  // namespace likeness
