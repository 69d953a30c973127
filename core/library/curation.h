#pragma once

#include <span>

#include "core/base/table.h"
#include "core/curation/classifier.h"
#include "core/curation/map.h"
#include "core/curation/refinement.h"
#include "core/library/saved_searches.h"

// Refinement, class suggestions and the map, in a library's terms.
namespace likeness {

/// A search's examples, with `outside` standing for its outside file if it has one. Models that have left the
/// collection are passed over. Throws Error if that leaves nothing to look like.
Examples examplesOf(const Collection& collection, const SavedSearch& search,
                    const std::optional<Query>& outside = {});

/// Gives each model the class that was proposed for it.
Edits acceptProposals(const Collection& collection, std::span<const Proposal> proposals);

/// Each model's file, class, suggested group (from 1) and place.
Table mapTable(const Collection& collection, std::span<const MapPoint> map,
               std::span<const std::size_t> groups);

}  // namespace likeness
