#pragma once

#include <vector>

#include "core/library/saved_searches.h"
#include "widgets/state/navigation.h"

namespace likeness {

/// What Explore shows. Any workspace can send the user there:
///
///     state.navigation().go(ExplorePlace::similarTo(query, method, match));
struct ExplorePlace {
  static constexpr const char* workspace = "explore";
  static constexpr std::size_t usualCount = 24;

  /// With no example and no outside file, Explore lists the models that pass the filter.
  SavedSearch search = {.count = usualCount};
  /// The model that is selected and shown in 3-D, or 0.
  ModelId selected = 0;
  /// If there are any, only these models are listed or found.
  std::vector<ModelId> among = {};

  static ExplorePlace similarTo(ModelId query, const Method& method = defaultMethod(), ModelId match = 0) {
    return {.search = {.examples = {query}, .method = method, .count = usualCount}, .selected = match};
  }

  /// The models that are liked, an outside file included.
  [[nodiscard]] std::size_t exampleCount() const {
    return search.examples.size() + (search.outsideFile.empty() ? 0 : 1);
  }
  [[nodiscard]] bool hasQuery() const { return exampleCount() > 0; }

  operator Place() const { return {workspace, QVariant::fromValue(*this)}; }

  bool operator==(const ExplorePlace&) const = default;
};

}  // namespace likeness
