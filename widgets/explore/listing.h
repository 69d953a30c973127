#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/library/filter.h"
#include "widgets/state/card_model.h"
#include "widgets/state/explore_place.h"

namespace likeness {

class Rankers;

/// The answer to an ExplorePlace.
struct Listing {
  ExplorePlace place;
  std::shared_ptr<const Collection> collection;
  /// The matches, best first; with no query, all that pass the filter, by name.
  std::vector<Card> cards = {};
  /// Empty if there is no query, or it is a file from outside.
  std::optional<std::size_t> queryRow = {};
  /// The outside file, so that a change of filter need not read it again.
  std::shared_ptr<const Mesh> outsideMesh = {};
  bool nothingClose = false;
  /// How many models pass the filter.
  std::size_t admitted = 0;
  /// Counted with all of the filter but its own classes; the models with no class come under "".
  std::vector<FacetValue> classes = {};
  std::size_t admittedOfAnyClass = 0;
};

/// Slow: call it in a job. Throws Error. `outsideMesh` may be null.
Listing makeListing(const ExplorePlace& place, const std::shared_ptr<const Collection>& collection,
                    Rankers& rankers, std::shared_ptr<const Mesh> outsideMesh, const Progress& progress);

/// Whether this is what the class tree sets.
bool picksClasses(const Condition& condition);

}  // namespace likeness
