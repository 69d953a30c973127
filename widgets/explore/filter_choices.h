#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/library/filter.h"

namespace likeness {

/// A field's values, counted with all of the filter but what it says of that field. The models that have no
/// value come last, under "".
struct Facet {
  std::string field;
  std::vector<FacetValue> values = {};
  std::size_t total = 0;
};

/// A number that can be bounded.
struct Quantity {
  std::string field;
  std::string title;
  /// In `unit`.
  NumberRange range;
  /// What a bare number is taken in, such as "cm". Empty where it is not known.
  std::string unit = {};
};

/// What a FilterPanel offers for a collection.
struct FilterChoices {
  Facet classes;
  std::vector<Facet> facets;
  std::vector<Quantity> numbers;
  std::vector<Quantity> sizes;
};

/// Like `admittedRows`, but if there are any `among`, only those pass.
std::vector<bool> admittedAmong(const Collection& collection, const Filter& filter,
                                std::span<const ModelId> among);

/// Slow for a large collection: call it in a job. Throws UsageError. Given `earlier` choices for the same
/// snapshot, it only counts again.
FilterChoices filterChoices(const Collection& collection, const Filter& filter,
                            std::span<const ModelId> among = {}, const FilterChoices* earlier = nullptr);

/// Whether this is what ticking values of the field sets.
bool picksValuesOf(const Condition& condition, const std::string& field);

}  // namespace likeness
