#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/text.h"

namespace likeness {

struct Recipe;

/// One way of turning two feature vectors into a distance. `PreparedVectors` applies it.
struct Measure {
  /// As it is typed in a method, such as "l0.6".
  std::string id;
  Text name;
  /// One line, for help and tooltips.
  Text explanation;
  /// It compares proportions, so it cannot tell single numbers apart.
  bool ignoresScale = false;
  /// Most measures need not look at the collection.
  std::function<Recipe(const Matrix& collection)> recipe;
};

/// Every measure, in the order that pickers and tables show them.
const std::vector<Measure>& measures();

/// A measure of the list, or "lP" for any power P from 0.01 to 1000. Throws UsageError, which lists the ids.
Measure measureById(std::string_view id);

/// Whether the measure means anything for vectors of this length.
bool appliesTo(const Measure& measure, std::size_t length);

}  // namespace likeness
