#include "widgets/map/categories.h"

#include <QCoreApplication>
#include <map>

#include "core/base/labels.h"
#include "core/library/field.h"
#include "core/library/filter.h"
#include "core/library/names.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

struct Categories {
  Q_DECLARE_TR_FUNCTIONS(Categories)
};

constexpr std::size_t mostValues = 150;
constexpr std::size_t mostRanges = 6;

void addRest(std::vector<MapCategory>& categories, const QString& name, std::vector<std::size_t> rows) {
  std::ranges::sort(rows);
  if (!rows.empty()) categories.push_back({name, std::move(rows), true});
}

/// Keeps the fullest, in their order, and pools the others.
std::vector<MapCategory> limited(std::vector<MapCategory> all) {
  if (all.size() <= mostValues) return all;
  std::vector<std::size_t> sizes;
  sizes.reserve(all.size());
  for (const MapCategory& category : all) sizes.push_back(category.rows.size());
  std::ranges::nth_element(sizes, sizes.begin() + mostValues, std::greater<>());
  std::vector<MapCategory> kept;
  std::vector<std::size_t> others;
  for (MapCategory& category : all) {
    if (category.rows.size() > sizes[mostValues]) {
      kept.push_back(std::move(category));
    } else {
      std::ranges::copy(category.rows, std::back_inserter(others));
    }
  }
  addRest(kept, Categories::tr("Rarer values"), std::move(others));
  return kept;
}

std::vector<MapCategory> categoriesOfClasses(const Collection& collection, std::size_t level) {
  Labels labels(collection.labels());
  if (level > 0) labels = labels.atLevel(level);
  std::map<std::string, std::vector<std::size_t>> members;
  for (std::size_t row = 0; row < labels.size(); ++row) members[labels.labelOf(row)].push_back(row);
  std::map<std::string_view, int> leaves;
  for (const auto& [label, rows] : members) ++leaves[leafOf(label)];

  std::vector<MapCategory> categories;
  for (const auto& [label, rows] : members) {
    if (!label.empty())
      categories.push_back({toQString(leaves[leafOf(label)] > 1 ? label : leafOf(label)), rows});
  }
  std::ranges::sort(categories, {}, [](const MapCategory& each) { return each.name.toCaseFolded(); });
  categories = limited(std::move(categories));
  addRest(categories, Categories::tr("No class"), members[""]);
  return categories;
}

std::vector<MapCategory> categoriesOfValues(const Collection& collection, const Field& field) {
  std::map<std::string, MapCategory> byValue;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    const std::string_view text = field.text(collection.model(row));
    byValue.try_emplace(folded(text), MapCategory{toQString(text), {}}).first->second.rows.push_back(row);
  }
  std::vector<MapCategory> categories;
  for (auto& [value, category] : byValue) {
    if (!value.empty()) categories.push_back(std::move(category));
  }
  categories = limited(std::move(categories));
  addRest(categories, Categories::tr("No value"), byValue[""].rows);
  return categories;
}

std::vector<MapCategory> categoriesOfNumbers(const Collection& collection, const std::string& name) {
  const Field field(collection, name);
  const std::vector<std::optional<double>> numbers = field.numbers();
  std::vector<std::size_t> sorted;
  std::vector<std::size_t> missing;
  for (std::size_t row = 0; row < numbers.size(); ++row) (numbers[row] ? sorted : missing).push_back(row);
  const auto numberOf = [&](std::size_t row) { return numbers[row]; };
  std::ranges::sort(sorted, {}, [&](std::size_t row) { return std::pair(numbers[row], row); });

  const auto dimension = std::ranges::find(allDimensions, name, dimensionId);
  const auto shown = [&](std::size_t row) {
    const Model& model = collection.model(row);
    const bool measured = field.isMeasurement() && dimension != allDimensions.end();
    return measured ? ui::withLocalDecimals(formatSize(model, *dimension)) : toQString(field.text(model));
  };
  std::vector<MapCategory> categories;
  const std::ptrdiff_t share = (sorted.size() + mostRanges - 1) / mostRanges;
  for (auto first = sorted.begin(); first != sorted.end();) {
    // Equal numbers stay in one range.
    const std::size_t last = first[std::min(share, sorted.end() - first) - 1];
    const auto end = std::ranges::upper_bound(first, sorted.end(), numbers[last], {}, numberOf);
    const QString from = shown(*first);
    const QString to = shown(last);
    categories.push_back({from == to ? from : Categories::tr("%1 to %2").arg(from, to), {first, end}});
    std::ranges::sort(categories.back().rows);
    first = end;
  }
  for (std::size_t i = 0; i < categories.size(); ++i) categories[i].shade = (i + 1.0) / categories.size();
  addRest(categories, Categories::tr("No number"), std::move(missing));
  return categories;
}

}  // namespace

std::vector<MapCategory> categoriesOfGroups(std::span<const std::size_t> groups) {
  std::vector<MapCategory> categories;
  for (std::size_t row = 0; row < groups.size(); ++row) {
    while (categories.size() <= groups[row])
      categories.push_back({Categories::tr("Group %1").arg(categories.size() + 1), {}});
    categories[groups[row]].rows.push_back(row);
  }
  return categories;
}

std::vector<MapCategory> categoriesOfField(const Collection& collection, const std::string& field,
                                           std::size_t level) {
  if (field == "class") return categoriesOfClasses(collection, level);
  const Field values(collection, field);
  return values.isMeasurement() || rangeOf(collection, field) ? categoriesOfNumbers(collection, field)
                                                              : categoriesOfValues(collection, values);
}

}  // namespace likeness
