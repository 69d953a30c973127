#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// One thing that must hold for a model. Case and accents are ignored throughout.
struct Condition {
  enum class Test { Words, Equals, Differs, Contains, Less, AtMost, Greater, AtLeast };

  /// `Words` looks for each word in the model's path, class, fields and notes, and has no field.
  Test test = Test::Words;
  /// A catalogue field, or else "class", "name", "file", "folder", "notes", "triangles" or a dimension's id.
  /// A class or folder equals each of its ancestors too.
  std::string field = {};
  /// Any one of them may match, as with the ticked values of a facet; an empty one matches a model that has
  /// no value. A size may carry a unit, as in "20 cm"; without one it is in the collection's unit, or metres.
  std::vector<std::string> values = {};

  bool operator==(const Condition&) const = default;
};

/// All of its conditions must hold.
using Filter = std::vector<Condition>;

/// As in "<=". Empty for `Words`, which is also what any unknown symbol reads as.
std::string_view operatorOf(Condition::Test test);
Condition::Test testOf(std::string_view symbol);

/// Reads `field=value`, `field!=value`, `field~text`, `field<number` (also `<=`, `>`, `>=`) or free text.
Condition parseCondition(std::string_view text);

/// Whether the filter asks about what only an update with `details` works out.
bool needsDetails(const Filter& filter);

/// For each row, whether it passes. Throws UsageError for an unknown field or a bound that is no number.
std::vector<bool> admittedRows(const Collection& collection, const Filter& filter);

struct FacetValue {
  std::string value;
  std::size_t count = 0;

  bool operator==(const FacetValue&) const = default;
};

/// A field's values in alphabetical order, each with how many of the `admitted` rows have it. Spellings that
/// differ only in case or accents are one value. Classes and folders count toward their ancestors too.
std::vector<FacetValue> facetOf(const Collection& collection, const std::string& field,
                                const std::vector<bool>& admitted);

struct NumberRange {
  double least = 0;
  double greatest = 0;
};

/// The span of a size, or of a field most of whose values are numbers, in the unit of a bare bound.
std::optional<NumberRange> rangeOf(const Collection& collection, const std::string& field);

}  // namespace likeness
