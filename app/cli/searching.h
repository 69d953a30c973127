#pragma once

#include <span>

#include "app/cli/command.h"
#include "core/library/saved_searches.h"
#include "core/retrieval/ranker.h"

// What the commands that find models have in common.
namespace likeness::cli {

/// For a search that has a query. Throws Error.
SearchResult runSearch(const Collection& collection, const SavedSearch& search, const Progress& progress);

Output searchOutput(const Collection& collection, const Method& method, const SearchResult& result);

/// Some models with their entries and sizes.
Output listOutput(const Collection& collection, std::span<const std::size_t> rows);

}  // namespace likeness::cli
