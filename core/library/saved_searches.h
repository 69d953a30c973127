#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/library/filter.h"
#include "core/library/library.h"
#include "core/retrieval/method.h"

namespace likeness {

struct SavedSearch {
  /// The models to look like, and those not to. With no example and no outside file, it only filters.
  std::vector<ModelId> examples = {};
  std::vector<ModelId> counterExamples = {};
  /// A query from outside the collection, as an absolute path.
  std::string outsideFile = {};
  Method method = defaultMethod();
  Filter filter = {};
  std::size_t count = 10;

  bool operator==(const SavedSearch&) const = default;
};

void saveSearch(Library& library, const std::string& name, const SavedSearch& search);
void removeSearch(Library& library, const std::string& name);
std::map<std::string, SavedSearch> savedSearches(const Library& library);

}  // namespace likeness
