#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/retrieval/ranker.h"
#include "widgets/explore/filter_choices.h"
#include "widgets/state/card_model.h"
#include "widgets/state/explore_place.h"

namespace likeness {

class NameOrder;
class Rankers;

/// The answer to an ExplorePlace.
struct Listing {
  ExplorePlace place;
  std::shared_ptr<const Collection> collection;
  /// The matches, best first; with no query, all that pass the filter, by name.
  std::vector<Card> cards = {};
  /// One for each card, if there is a query.
  std::vector<Match> matches = {};
  /// The first example. Empty if there is no query, or it is a file from outside.
  std::optional<std::size_t> queryRow = {};
  /// The outside file, so that a change of filter need not read it again.
  std::shared_ptr<const Mesh> outsideMesh = {};
  bool nothingClose = false;
  /// Some of the examples have left the collection, and were passed over.
  bool lacksExamples = false;
  /// How many models pass the filter.
  std::size_t admitted = 0;
};

/// Slow: call it in a job. Throws Error. `outsideMesh` may be null.
Listing listModels(const ExplorePlace& place, NameOrder& models, Rankers& rankers,
                   std::shared_ptr<const Mesh> outsideMesh, const Progress& progress);

/// The examples and counter-examples that were searched with, each captioned as such.
std::vector<Card> cardsOfQuery(const Listing& listing);

}  // namespace likeness
