// Measures refinement, class suggestions, the map and suggested groups on labelled collections:
//
//     curation_benchmark [--method M] FOLDER...

#include <fmt/core.h>

#include <QCoreApplication>
#include <ctime>
#include <map>
#include <ranges>

#include "core/curation/classifier.h"
#include "core/curation/feedback_trial.h"
#include "core/curation/groups.h"
#include "core/curation/map.h"
#include "core/library/duplicate_review.h"
#include "core/retrieval/terms.h"

using namespace likeness;

namespace {

/// The share of the labelled models that have the commonest label of their group.
double purity(std::span<const std::size_t> groups, std::span<const std::string> labels) {
  std::map<std::size_t, std::map<std::string, int>> counts;
  for (std::size_t row = 0; row < groups.size(); ++row) {
    if (!labels[row].empty()) ++counts[groups[row]][labels[row]];
  }
  double commonest = 0;
  for (const auto& [group, byLabel] : counts) commonest += std::ranges::max(byLabel | std::views::values);
  return commonest / (labels.size() - std::ranges::count(labels, ""));
}

void measure(const std::string& folder, const Method& method) {
  Library library(folder);
  library.update({.extractors = extractorsOf(method), .details = false});
  const auto collection = library.collection();
  const std::vector<std::string> labels = collection->labels();
  const Ranker ranker(method, *collection);
  fmt::print("{}: {} models\n", folder, ranker.size());

  const FeedbackTrial trial = simulateFeedback(ranker, Labels(labels));
  fmt::print("  feedback: FT {:.3f} -> {:.3f} ({:+.3f}) over {} queries\n", trial.before, trial.after,
             trial.after - trial.before, trial.queries);

  const Classifier classifier(ranker, labels, reviewDuplicates(library, *collection).groups);
  const ClassifierAccuracy counts = classifier.leaveOneOut();
  const double percent = 100.0 / counts.models;
  fmt::print(
      "  classes: {:.1f}% of {} right (nearest neighbour {:.1f}%); {:.1f}% confident, {:.1f}% of those "
      "right; {} look misfiled\n",
      percent * counts.right, counts.models, percent * counts.nearestRight, percent * counts.confident,
      100.0 * counts.confidentAndRight / counts.confident, classifier.misfiled().size());

  const std::clock_t start = std::clock();
  const std::vector<MapPoint> map = layOutMap(ranker, method, *collection);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  fmt::print("  map: {:.1f}% lie next to their class; {:.2f} s of processor time, unless it was kept\n",
             100 * mapAgreement(map, labels), seconds);

  const std::vector<std::size_t> groups = suggestGroups(ranker);
  fmt::print("  groups: {}, purity {:.1f}%\n", std::ranges::max(groups) + 1, 100 * purity(groups, labels));
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  const QCoreApplication application(argc, argv);
  const bool named = argc > 2 && std::string_view(argv[1]) == "--method";
  for (int i = named ? 3 : 1; i < argc; ++i) measure(argv[i], named ? parseMethod(argv[2]) : defaultMethod());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
