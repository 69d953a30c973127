#include "widgets/explore/listing.h"

#include <QCollator>

#include "core/base/error.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

std::vector<bool> admittedBy(const Filter& filter, const ExplorePlace& place, const Collection& collection) {
  std::vector<bool> admitted = admittedRows(collection, filter);
  if (place.among.empty()) return admitted;
  std::vector<bool> listed(admitted.size());
  for (const ModelId id : place.among) {
    if (const auto row = collection.rowOfId(id)) listed[*row] = admitted[*row];
  }
  return listed;
}

void countClasses(Listing& listing) {
  const Collection& collection = *listing.collection;
  Filter others = listing.place.search.filter;
  std::erase_if(others, picksClasses);
  const std::vector<bool> admitted = admittedBy(others, listing.place, collection);
  listing.admittedOfAnyClass = std::ranges::count(admitted, true);
  listing.classes = facetOf(collection, "class", admitted);
  std::erase_if(listing.classes, [](const FacetValue& each) { return each.value.empty(); });

  std::optional<std::size_t> unlabelled;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    if (collection.model(row).label.empty()) unlabelled = unlabelled.value_or(0) + (admitted[row] ? 1 : 0);
  }
  if (unlabelled && !listing.classes.empty()) listing.classes.push_back({"", *unlabelled});
}

/// By name, with "Hydria 2" before "Hydria 10".
std::vector<Card> browse(const Collection& collection, const std::vector<bool>& admitted) {
  QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
  collator.setNumericMode(true);
  std::vector<std::pair<QCollatorSortKey, std::size_t>> sorted;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    if (admitted[row]) sorted.emplace_back(collator.sortKey(toQString(collection.model(row).name)), row);
  }
  std::ranges::stable_sort(sorted, [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Card> cards;
  cards.reserve(sorted.size());
  for (const auto& [key, row] : sorted) cards.push_back({.row = row});
  return cards;
}

Query resolveQuery(Listing& listing, const Progress& progress) {
  const SavedSearch& search = listing.place.search;
  const Collection& collection = *listing.collection;
  if (!search.examples.empty()) {
    listing.queryRow = collection.rowOfId(search.examples.front());
    if (!listing.queryRow) throw Error(Text::tr("That model is no longer in the collection."));
  } else {
    listing.queryRow = collection.rowOfFile(search.outsideFile);
  }
  if (listing.queryRow) return *listing.queryRow;

  try {
    if (!listing.outsideMesh) {
      listing.outsideMesh = std::make_shared<const Mesh>(readMesh(search.outsideFile, {}, progress).mesh);
    }
  } catch (const Error& error) {
    throw Error(Text::tr("%1 cannot be searched for. %2").arg(search.outsideFile).arg(error.what()));
  }
  return listing.outsideMesh;
}

}  // namespace

Listing makeListing(const ExplorePlace& place, const std::shared_ptr<const Collection>& collection,
                    Rankers& rankers, std::shared_ptr<const Mesh> outsideMesh, const Progress& progress) {
  Listing listing{.place = place, .collection = collection, .outsideMesh = std::move(outsideMesh)};
  const std::vector<bool> admitted = admittedBy(place.search.filter, place, *collection);
  listing.admitted = std::ranges::count(admitted, true);
  countClasses(listing);
  if (!place.hasQuery()) {
    listing.cards = browse(*collection, admitted);
    return listing;
  }

  const Query query = resolveQuery(listing, progress);
  if (collection->size() == 0) return listing;
  const SearchResult result = rankers.get(place.search.method, *collection, progress)
                                  ->search(query, {.count = place.search.count,
                                                   .admits = [&](std::size_t row) { return admitted[row]; }});
  listing.nothingClose = result.nothingClose;
  for (const Match& match : result.matches) {
    const int rank = static_cast<int>(listing.cards.size()) + 1;
    listing.cards.push_back({.row = match.row, .rank = rank, .similarity = match.similarity});
  }
  return listing;
}

bool picksClasses(const Condition& condition) {
  return condition.test == Condition::Test::Equals && condition.field == "class";
}

}  // namespace likeness
