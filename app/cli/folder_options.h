#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/library/filter.h"
#include "core/library/library.h"
#include "core/retrieval/method.h"

// What the commands that take a FOLDER have in common.
namespace likeness::cli {

/// FOLDER, then the command's own options, then --library and --no-update.
std::vector<Option> withFolderOptions(std::vector<Option> own);

/// The command's own options, then --normalize and --rerank.
std::vector<Option> withMethodOptions(std::vector<Option> own);

/// --method, for a command that uses one.
Option methodOption();

/// --where, and the filter that it gives.
Option whereOption();
Filter filterOf(const Arguments& arguments);

/// FOLDER's library, not yet up to date.
Library openLibrary(const Arguments& arguments);

/// The saved or spelt-out method `text`, as --normalize and --rerank change it.
Method methodOf(const std::string& text, const Library& library, const Arguments& arguments);

/// Updates the library unless --no-update was given, and reports skipped files on standard error.
/// Pass the extractors that will be needed, so that each mesh is read once, and `.details = false` unless
/// sizes or up directions matter.
std::shared_ptr<const Collection> currentCollection(Library& library, const Arguments& arguments,
                                                    const UpdateOptions& options, const Progress& progress,
                                                    Snapshot snapshot = Snapshot::Whole);

/// So that the first search of a large collection is as quick as the rest.
void prepareSearch(const Collection& collection, const Progress& progress);

/// For a command that needs no features: a mesh that it must read anyway is described for the default method,
/// so that the first search does not read it again.
UpdateOptions beforeSearching();

/// The model that a typed name stands for: a file seen from the working directory, or else from FOLDER.
/// Empty if it is no model of the collection.
std::optional<std::size_t> rowNamed(const Collection& collection, const std::filesystem::path& name);

/// The rows that pass a filter.
std::vector<std::size_t> rowsWhere(const Collection& collection, const Filter& filter);

/// Says on standard error what an update found worth saying, and which files are skipped.
void reportUpdate(const UpdateReport& report, const Collection& collection);

/// The file that `option` names. Throws UsageError if writing it would replace a mesh, a label file or the
/// library.
std::filesystem::path outputFile(const Arguments& arguments, const std::string& option,
                                 const Library& library);

}  // namespace likeness::cli
