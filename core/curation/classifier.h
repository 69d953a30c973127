#pragma once

#include <optional>
#include <string>
#include <vector>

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

/// Suggests classes by a vote of a model's labelled neighbours. The neighbours are found by shape alone, and
/// neither a model's own label nor that of a copy of it has a vote. It is immutable.
class Classifier {
public:
  /// One label for each row; empty where there is none. It is quick to make: make another after an edit.
  Classifier(Ranker ranker, std::vector<std::string> labels);

  /// At most three, best first. Empty if no labelled model is anywhere near. It costs one search.
  [[nodiscard]] std::vector<Suggestion> suggest(const Query& query) const;

  /// For the models that have no label, most confident first.
  [[nodiscard]] std::vector<Proposal> unlabelled(const Progress& progress = {}) const;

  /// The labelled models that seem to belong to another class than their own, most confident first.
  [[nodiscard]] std::vector<Proposal> misfiled(const Progress& progress = {}) const;

private:
  Ranker ranker_;
  std::vector<std::string> labels_;
};

}  // namespace likeness
