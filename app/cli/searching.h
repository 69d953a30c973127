#pragma once

#include <span>

#include "app/cli/command.h"
#include "core/library/curation.h"

// What the commands that find models have in common.
namespace likeness::cli {

/// The file of that name, seen from the working directory or else from FOLDER. Throws Error.
std::filesystem::path queryFile(const std::filesystem::path& name, const Library& library,
                                const Arguments& arguments);

/// The model that a file is, or else its mesh. Throws Error.
Query queryOf(const Collection& collection, const std::filesystem::path& file, const Progress& progress);

/// Throws Error if the collection is empty.
void requireModels(const Collection& collection);

/// For a search that has a query, and any `further` examples that it cannot hold. Throws Error.
SearchResult answerSearch(const Collection& collection, const SavedSearch& search, const Progress& progress,
                          const Examples& further = {});

Output searchOutput(const Collection& collection, const Method& method, const SearchResult& result);

/// Some models with their entries and sizes.
Output listOutput(const Collection& collection, std::span<const std::size_t> rows);

}  // namespace likeness::cli
