#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/retrieval/duplicates/duplicates.h"
#include "core/retrieval/ranker.h"

namespace likeness {

/// A class that a model may belong to.
struct Suggestion {
  std::string label;
  /// From 0 to 1. It is low where the neighbours disagree, and also where none of them is near.
  float confidence = 0;
  /// Sure enough to be accepted in bulk.
  bool confident = false;
  /// The few models of this class that speak most for it, best first.
  std::vector<Match> support;
};

/// The best suggestion for one model of the collection.
struct Proposal {
  std::size_t row = 0;
  Suggestion suggestion;
};

/// How many of the labelled models get their own class back when it is hidden.
struct ClassifierAccuracy {
  std::size_t models = 0;
  std::size_t right = 0;
  std::size_t confident = 0;
  std::size_t confidentAndRight = 0;
  /// For comparison: by the first labelled search result that is no copy.
  std::size_t nearestRight = 0;
};

/// Suggests classes by a vote of a model's labelled neighbours. The neighbours are found by shape alone, and
/// neither a model's own label nor that of a copy of it has a vote. It is immutable.
class Classifier {
public:
  /// One label for each row; empty where there is none. It is quick to make: make another after an edit.
  /// All but `suggest` need a ranker that `hasNeighbours`.
  /// Exact copies are known by their distance; `duplicates` adds those that were decimated or remeshed.
  Classifier(Ranker ranker, std::vector<std::string> labels, std::span<const DuplicateGroup> duplicates = {});

  /// The best, and up to two more that reach 1%. Empty if no labelled model is anywhere near.
  [[nodiscard]] std::vector<Suggestion> suggest(const Query& query) const;

  /// For the models that have no label, most confident first.
  [[nodiscard]] std::vector<Proposal> unlabelled(const Progress& progress = {}) const;

  /// The labelled models that seem to belong to another class than their own, most confident first.
  [[nodiscard]] std::vector<Proposal> misfiled(const Progress& progress = {}) const;

  /// It costs a search for each labelled model.
  [[nodiscard]] ClassifierAccuracy leaveOneOut(const Progress& progress = {}) const;

private:
  [[nodiscard]] std::vector<Suggestion> suggestFromVicinity(const Query& query) const;
  [[nodiscard]] std::vector<Suggestion> vote(std::span<const Neighbour> neighbours, float scale) const;
  /// For the rows that have a label, or else for those that have none.
  [[nodiscard]] std::vector<Proposal> proposals(bool labelled, const Progress& progress) const;

  Ranker ranker_;
  std::vector<std::string> labels_;
  /// For each row, the row that stands for it and its copies.
  std::vector<std::size_t> shapes_;
};

}  // namespace likeness
