#include "widgets/explore/filter_choices.h"

#include <cmath>

#include "core/library/field.h"
#include "core/library/real_size.h"

namespace likeness {
namespace {

Facet countValues(const Collection& collection, const std::string& name, const std::vector<bool>& admitted) {
  Facet facet{name, facetOf(collection, name, admitted),
              static_cast<std::size_t>(std::ranges::count(admitted, true))};
  const Field field(collection, name);
  std::optional<std::size_t> blanks;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    if (field.text(collection.model(row)).empty()) blanks = blanks.value_or(0) + (admitted[row] ? 1 : 0);
  }
  if (blanks && !facet.values.empty()) facet.values.push_back({"", *blanks});
  return facet;
}

/// Inventory numbers and descriptions group nothing, and are better found by their words.
bool groupsModels(const Facet& facet, const Collection& collection) {
  constexpr std::size_t few = 12;
  constexpr std::size_t most = 500;
  const std::size_t filled = std::ranges::count_if(
      collection.models(), [&](const Model& model) { return model.fields.contains(facet.field); });
  return filled > 0 && facet.values.size() <= std::clamp(filled / 2, few, most);
}

std::vector<Quantity> sizesOf(const Collection& collection) {
  const CollectionInfo& info = collection.info();
  const bool real = std::ranges::any_of(collection.models(),
                                        [](const Model& model) { return model.metresPerUnit.has_value(); });
  const Unit unit = info.unit == Unit::Unknown ? Unit::Centimetre : info.unit;
  const double scale = real ? metresIn(info.unit).value_or(1) / *metresIn(unit) : 1;

  std::vector<Quantity> sizes;
  for (const Dimension dimension : allDimensions) {
    const std::string id(dimensionId(dimension));
    const std::optional<NumberRange> range = rangeOf(collection, id);
    // A catalogue's own "Height" hides the measured one from a filter.
    if (!range || !Field(collection, id).isMeasurement()) continue;
    const int power = powerOf(dimension);
    const double factor = std::pow(scale, power);
    constexpr std::array exponents{"", "²", "³"};
    sizes.push_back({id,
                     dimensionName(dimension).str(),
                     {range->least * factor, range->greatest * factor},
                     real ? std::string(unitSymbol(unit)) + exponents[power - 1] : ""});
  }
  return sizes;
}

}  // namespace

std::vector<bool> admittedAmong(const Collection& collection, const Filter& filter,
                                std::span<const ModelId> among) {
  std::vector<bool> admitted = admittedRows(collection, filter);
  if (among.empty()) return admitted;
  std::vector<bool> listed(admitted.size());
  for (const ModelId id : among) {
    if (const auto row = collection.rowOfId(id)) listed[*row] = admitted[*row];
  }
  return listed;
}

FilterChoices filterChoices(const Collection& collection, const Filter& filter,
                            std::span<const ModelId> among, const FilterChoices* earlier) {
  const std::vector<bool> admitted = admittedAmong(collection, filter, among);
  const auto facetFor = [&](const std::string& field) {
    Filter others = filter;
    const bool picked =
        std::erase_if(others, [&](const Condition& each) { return picksValuesOf(each, field); }) > 0;
    return countValues(collection, field, picked ? admittedAmong(collection, others, among) : admitted);
  };

  if (earlier != nullptr) {
    FilterChoices choices{facetFor("class"), {}, earlier->numbers, earlier->sizes};
    for (const Facet& facet : earlier->facets) choices.facets.push_back(facetFor(facet.field));
    return choices;
  }
  FilterChoices choices{facetFor("class"), {}, {}, sizesOf(collection)};
  for (const std::string& field : collection.info().fieldNames) {
    if (const std::optional<NumberRange> range = rangeOf(collection, field)) {
      choices.numbers.push_back({field, field, *range});
    } else if (Facet facet = facetFor(field); groupsModels(facet, collection)) {
      choices.facets.push_back(std::move(facet));
    }
  }
  return choices;
}

bool picksValuesOf(const Condition& condition, const std::string& field) {
  return condition.test == Condition::Test::Equals && condition.field == field;
}

}  // namespace likeness
