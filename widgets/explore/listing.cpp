#include "widgets/explore/listing.h"

#include "core/base/error.h"
#include "core/base/labels.h"
#include "core/library/curation.h"
#include "widgets/explore/name_order.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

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

Listing listModels(const ExplorePlace& place, NameOrder& models, Rankers& rankers,
                   std::shared_ptr<const Mesh> outsideMesh, const Progress& progress) {
  const std::shared_ptr<const Collection>& collection = models.collection();
  Listing listing{.place = place, .collection = collection, .outsideMesh = std::move(outsideMesh)};
  const std::vector<bool> admitted = admittedAmong(*collection, place.search.filter, place.among);
  listing.admitted = std::ranges::count(admitted, true);
  if (!place.hasQuery()) {
    listing.cards.reserve(listing.admitted);
    for (const std::size_t row : models.rows()) {
      if (admitted[row]) listing.cards.push_back({.row = row});
    }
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

std::vector<Card> cardsOfQuery(const Listing& listing) {
  std::vector<Card> cards;
  const auto add = [&](ModelId id, const QString& role) {
    const std::optional<std::size_t> row = listing.collection->rowOfId(id);
    if (!row) return;
    const QString label = toQString(leafOf(listing.collection->model(*row).label));
    cards.push_back({.row = *row, .caption = label.isEmpty() ? role : role + " · " + label});
  };
  for (const ModelId id : listing.place.search.examples) add(id, QObject::tr("Query"));
  for (const ModelId id : listing.place.search.counterExamples) add(id, QObject::tr("Not this"));
  return cards;
}

}  // namespace likeness
