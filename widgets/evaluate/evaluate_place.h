#pragma once

#include <string>
#include <vector>

#include "core/library/model.h"
#include "core/retrieval/method.h"

namespace likeness {

/// What Evaluate shows, as Back and Forward remember it.
struct EvaluatePlace {
  static constexpr const char* workspace = "evaluate";

  enum class Page { Overall, Classes, Confusion, Tiers, Queries, Fusion };

  Page page = Page::Overall;
  /// Those that are being looked into. A view of one method shows the first.
  std::vector<Method> methods = {};
  /// Empty for all classes.
  std::string classLabel = {};
  /// 0 for the worst.
  ModelId query = 0;

  bool operator==(const EvaluatePlace&) const = default;
};

}  // namespace likeness
