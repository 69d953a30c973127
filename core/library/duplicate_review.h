#pragma once

#include <span>
#include <vector>

#include "core/base/table.h"
#include "core/library/library.h"
#include "core/retrieval/duplicates/duplicates.h"

// A library's duplicates, and the user's verdicts on them. No file is ever deleted.
namespace likeness {

struct DuplicateReview {
  std::vector<DuplicateGroup> groups;
  /// How many pairs of present models were marked "not a duplicate".
  std::size_t dismissedPairs = 0;
};

/// Slow the first time, and again once the models change.
DuplicateReview reviewDuplicates(const Library& library, const Collection& collection,
                                 const Progress& progress = {});

/// Keeps `model` out of any group that holds one of `others`, also after their files are renamed.
void markNotDuplicate(Library& library, ModelId model, std::span<const ModelId> others);
void unmarkNotDuplicate(Library& library, ModelId model, std::span<const ModelId> others);
void unmarkAllNotDuplicates(Library& library);

/// How a member differs from the group's original, or from the member that it names.
std::string differenceText(const Collection& collection, const DuplicateGroup& group, const Copy& copy);

/// A row for each file of each group.
Table duplicatesTable(const Collection& collection, std::span<const DuplicateGroup> groups);

}  // namespace likeness
