#include "core/curation/classifier.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <set>

#include "core/base/labels.h"
#include "core/base/rows.h"

namespace likeness {
namespace {

constexpr std::size_t mostSuggestions = 3;
constexpr std::size_t mostSupport = 5;
constexpr float faintest = 0.01F;
constexpr float confidentFrom = 0.85F;
constexpr float misfiledFrom = 0.7F;

/// The vote for "none of these classes", against which the neighbours must prevail.
constexpr double abstention = 1;

/// 1 at the edge of a neighbourhood, and twice as much for each 5% nearer.
double voteAt(float localDistance) {
  return std::pow(std::max(localDistance, 1e-3F), -14.0);
}

/// Whether one is the other or a subclass of it.
bool inOneLine(const std::string& a, const std::string& b) {
  const std::string separator(labelSeparator);
  return a == b || a.starts_with(b + separator) || b.starts_with(a + separator);
}

}  // namespace

Classifier::Classifier(Ranker ranker, std::vector<std::string> labels,
                       std::span<const DuplicateGroup> duplicates)
    : ranker_(std::move(ranker)), labels_(std::move(labels)), shapes_(ranker_.size()) {
  for (std::size_t row = 0; row < shapes_.size(); ++row)
    shapes_[row] = ranker_.hasNeighbours() ? ranker_.graph().representative(row) : row;
  for (const DuplicateGroup& group : duplicates) {
    for (const std::size_t row : group.rows()) shapes_[row] = shapes_[group.original];
  }
  for (std::string& label : labels_) {
    if (leafOf(label) == "-1") label.clear();
  }
}

std::vector<Suggestion> Classifier::suggest(const Query& query) const {
  const std::optional<std::size_t> member = memberOf(query);
  if (ranker_.isLarge() && !(member && ranker_.hasNeighbours())) return suggestFromVicinity(query);
  std::vector<Neighbour> neighbours;
  std::set<std::size_t> copies;
  float scale = 0;
  if (member) {
    std::ranges::copy(ranker_.neighbours().of(*member), std::back_inserter(neighbours));
    copies = {shapes_[*member]};
    scale = ranker_.graph().scale(*member);
  } else {
    const std::vector<float> direct = ranker_.survey(query).direct;
    neighbours = nearest(direct, NeighbourLists::longest);
    scale = ranker_.graph().scaleOf(direct);
  }
  for (const auto& [row, distance] : neighbours) {
    if (distance <= ranker_.neighbours().copyDistance()) copies.insert(shapes_[row]);
  }
  std::erase_if(neighbours, [&](const Neighbour& each) {
    return labels_[each.row].empty() || copies.contains(shapes_[each.row]);
  });
  return vote(neighbours, scale);
}

std::vector<Suggestion> Classifier::suggestFromVicinity(const Query& query) const {
  std::vector<std::size_t> rows = ranker_.vicinity({&query, 1});
  if (const auto member = memberOf(query)) rows.push_back(*member);
  sortDistinct(rows);
  std::vector<Suggestion> suggestions =
      Classifier(ranker_.narrowedTo(rows), picked(labels_, rows)).suggest(queryAmong(query, rows));
  for (Suggestion& suggestion : suggestions) {
    for (Match& match : suggestion.support) match.row = rows[match.row];
  }
  return suggestions;
}

std::vector<Suggestion> Classifier::vote(std::span<const Neighbour> neighbours, float scale) const {
  struct Tally {
    double votes = 0;
    std::set<std::size_t> shapes;
    std::vector<Match> support;
  };
  std::map<std::string_view, Tally> tallies;
  double total = abstention;
  for (const auto& [row, distance] : neighbours) {
    Tally& tally = tallies[labels_[row]];
    // Copies of one neighbour are one piece of evidence.
    if (!tally.shapes.insert(shapes_[row]).second) continue;
    const double votes = voteAt(ranker_.graph().scaled(distance, scale, row));
    tally.votes += votes;
    total += votes;
    if (tally.support.size() < mostSupport)
      tally.support.push_back({row, distance, ranker_.calibration().similarity(distance)});
  }

  std::vector<Suggestion> suggestions;
  for (auto& [label, tally] : tallies) {
    const auto share = static_cast<float>(tally.votes / total);
    // In a small or uniform collection, a stranger's nearest class may have no rival.
    const bool close = ranker_.calibration().isClose(tally.support.front().distance);
    suggestions.push_back(
        {std::string(label), share, close && share >= confidentFrom, std::move(tally.support)});
  }
  std::ranges::sort(suggestions, {}, [](const Suggestion& each) {
    return std::pair(-each.confidence, std::string_view(each.label));
  });
  suggestions.resize(std::min(suggestions.size(), mostSuggestions));
  while (suggestions.size() > 1 && suggestions.back().confidence < faintest) suggestions.pop_back();
  return suggestions;
}

std::vector<Proposal> Classifier::proposals(bool labelled, const Progress& progress) const {
  std::vector<Proposal> found(labels_.size());
  Stage stage(progress, Text::tr("Suggesting classes"), found.size());
  tbb::parallel_for(std::size_t{0}, found.size(), [&](std::size_t row) {
    stage.advance();
    if (labels_[row].empty() == labelled) return;
    if (std::vector<Suggestion> ranked = suggest(row); !ranked.empty())
      found[row] = {row, std::move(ranked[0])};
  });
  std::erase_if(found, [](const Proposal& each) { return each.suggestion.label.empty(); });
  std::ranges::sort(found, {},
                    [](const Proposal& each) { return std::pair(-each.suggestion.confidence, each.row); });
  return found;
}

std::vector<Proposal> Classifier::unlabelled(const Progress& progress) const {
  return proposals(false, progress);
}

std::vector<Proposal> Classifier::misfiled(const Progress& progress) const {
  std::vector<Proposal> found = proposals(true, progress);
  std::erase_if(found, [this](const Proposal& each) {
    return each.suggestion.confidence < misfiledFrom || inOneLine(each.suggestion.label, labels_[each.row]);
  });
  return found;
}

ClassifierAccuracy Classifier::leaveOneOut(const Progress& progress) const {
  ClassifierAccuracy accuracy;
  for (const auto& [row, suggestion] : proposals(true, progress)) {
    const bool right = suggestion.label == labels_[row];
    accuracy.right += right ? 1 : 0;
    accuracy.confident += suggestion.confident ? 1 : 0;
    accuracy.confidentAndRight += suggestion.confident && right ? 1 : 0;
  }

  accuracy.models = labels_.size() - std::ranges::count(labels_, "");
  std::atomic<std::size_t> nearestRight = 0;
  Stage stage(progress, Text::tr("Searching"), accuracy.models);
  tbb::parallel_for(std::size_t{0}, labels_.size(), [&](std::size_t row) {
    if (labels_[row].empty()) return;
    const auto admits = [&](std::size_t other) {
      return !labels_[other].empty() && shapes_[other] != shapes_[row];
    };
    const std::vector<Match> first = ranker_.search(row, {1, admits}).matches;
    if (!first.empty() && labels_[first[0].row] == labels_[row]) ++nearestRight;
    stage.advance();
  });
  accuracy.nearestRight = nearestRight;
  return accuracy;
}

}  // namespace likeness
