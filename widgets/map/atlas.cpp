#include "widgets/map/atlas.h"

#include <QPolygonF>
#include <map>

#include "core/base/labels.h"
#include "core/curation/groups.h"
#include "widgets/map/categories.h"
#include "widgets/state/rankers.h"

namespace likeness {
namespace {

/// The member nearest to the middle of the fullest square: the mean of a scattered class may lie in another.
std::size_t typicalOf(const MapCategory& category, const Atlas& atlas) {
  constexpr double side = 7;
  struct Square {
    QPointF sum;
    int count = 0;
  };
  std::map<std::pair<int, int>, Square> squares;
  Square fullest;
  for (const std::size_t row : category.rows) {
    Square& square = squares[{qRound(atlas.at(row).x() / side), qRound(atlas.at(row).y() / side)}];
    square = {square.sum + atlas.at(row), square.count + 1};
    if (square.count > fullest.count) fullest = square;
  }
  return std::ranges::min(category.rows, {}, [&](std::size_t row) {
    return (atlas.at(row) - fullest.sum / fullest.count).manhattanLength();
  });
}

}  // namespace

Atlas makeAtlas(const std::shared_ptr<const Collection>& collection, const ColourChoice& choice,
                const Atlas* previous, Rankers& rankers, const Progress& progress) {
  Atlas atlas{collection, choice};
  if (previous != nullptr && previous->collection->fingerprint() == collection->fingerprint() &&
      previous->choice.detail == choice.detail) {
    atlas.points = previous->points;
    atlas.groups = previous->groups;
  } else {
    const Ranker ranker =
        rankers.get(defaultMethod(), *collection, progress)->withNeighbours(*collection, progress);
    atlas.points = layOutMap(ranker, defaultMethod(), *collection, progress);
    atlas.groups = suggestGroups(ranker, choice.detail, progress);
  }

  atlas.classDepth = Labels(collection->labels()).depth();
  atlas.categories = choice.field.empty() ? categoriesOfGroups(atlas.groups)
                                          : categoriesOfField(*collection, choice.field, choice.level);
  QPolygonF places;
  for (std::size_t row = 0; row < atlas.points.size(); ++row) places << atlas.at(row);
  atlas.extent = places.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
  atlas.categoryOf.resize(collection->size());
  for (std::size_t index = 0; index < atlas.categories.size(); ++index) {
    MapCategory& category = atlas.categories[index];
    category.typical = typicalOf(category, atlas);
    for (const std::size_t row : category.rows) atlas.categoryOf[row] = index;
  }
  std::vector<MapCategory*> ranked;
  ranked.reserve(atlas.categories.size());
  for (MapCategory& category : atlas.categories) ranked.push_back(&category);
  std::ranges::sort(ranked, {}, [](const MapCategory* each) {
    return std::tuple(each->rest, -std::ssize(each->rows), each->rows.front());
  });
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) ranked[rank]->rank = rank;
  return atlas;
}

}  // namespace likeness
