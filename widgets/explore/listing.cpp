#include "widgets/explore/listing.h"

#include <QCollator>

#include "core/base/error.h"
#include "core/library/curation.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// By name, with "Hydria 2" before "Hydria 10".
std::vector<Card> browse(const Collection& collection, const std::vector<bool>& admitted) {
  QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
  collator.setNumericMode(true);
  std::vector<std::pair<QCollatorSortKey, std::size_t>> sorted;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    if (admitted[row]) sorted.emplace_back(collator.sortKey(toQString(collection.model(row).name)), row);
  }
  std::sort(sorted.begin(), sorted.end());
  std::vector<Card> cards;
  cards.reserve(sorted.size());
  for (const auto& [key, row] : sorted) cards.push_back({.row = row});
  return cards;
}

Query outsideQuery(Listing& listing, const Progress& progress) {
  const std::string& file = listing.place.search.outsideFile;
  if (const auto row = listing.collection->rowOfFile(file)) return *row;
  try {
    if (!listing.outsideMesh)
      listing.outsideMesh = std::make_shared<const Mesh>(readMesh(file, {}, progress).mesh);
  } catch (const Error& error) {
    throw Error(Text::tr("%1 cannot be searched for. %2").arg(file).arg(error.what()));
  }
  return listing.outsideMesh;
}

Examples resolveExamples(Listing& listing, const Progress& progress) {
  const SavedSearch& search = listing.place.search;
  const bool outside = !search.outsideFile.empty();
  Examples examples = examplesOf(*listing.collection, search,
                                 outside ? std::optional(outsideQuery(listing, progress)) : std::nullopt);
  const std::size_t asked = search.examples.size() + search.counterExamples.size() + (outside ? 1 : 0);
  listing.lacksExamples = examples.like.size() + examples.unlike.size() < asked;
  if (const auto* row = std::get_if<std::size_t>(&examples.like.front())) listing.queryRow = *row;
  return examples;
}

}  // namespace

Listing makeListing(const ExplorePlace& place, const std::shared_ptr<const Collection>& collection,
                    Rankers& rankers, std::shared_ptr<const Mesh> outsideMesh, const Progress& progress) {
  Listing listing = listModels(place, collection, rankers, std::move(outsideMesh), progress);
  listing.choices = filterChoices(*collection, place.search.filter, place.among);
  return listing;
}

Listing listModels(const ExplorePlace& place, const std::shared_ptr<const Collection>& collection,
                   Rankers& rankers, std::shared_ptr<const Mesh> outsideMesh, const Progress& progress) {
  Listing listing{.place = place, .collection = collection, .outsideMesh = std::move(outsideMesh)};
  const std::vector<bool> admitted = admittedAmong(*collection, place.search.filter, place.among);
  listing.admitted = std::ranges::count(admitted, true);
  if (!place.hasQuery()) {
    listing.cards = browse(*collection, admitted);
    return listing;
  }

  const Examples examples = resolveExamples(listing, progress);
  if (collection->size() == 0) return listing;
  SearchResult result = searchByExamples(
      *rankers.get(place.search.method, *collection, progress), examples,
      {.count = place.search.count, .admits = [&](std::size_t row) { return admitted[row]; }});
  listing.nothingClose = result.nothingClose;
  listing.matches = std::move(result.matches);
  for (const Match& match : listing.matches) {
    const int rank = static_cast<int>(listing.cards.size()) + 1;
    listing.cards.push_back({.row = match.row, .rank = rank, .similarity = match.similarity});
  }
  return listing;
}

}  // namespace likeness
