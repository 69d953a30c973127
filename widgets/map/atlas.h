#pragma once

#include <QPointF>
#include <QRectF>
#include <QString>
#include <memory>
#include <optional>
#include <vector>

#include "core/curation/map.h"
#include "core/library/collection.h"

namespace likeness {

class Rankers;

/// What the map's colours stand for.
struct ColourChoice {
  /// As a filter names it. Empty for the suggested groups.
  std::string field = {};
  /// For the class: how many of its levels count, or 0 for all.
  std::size_t level = 0;
  /// For the groups: see `suggestGroups`.
  float detail = 1;

  bool operator==(const ColourChoice&) const = default;
};

/// One line of the legend.
struct MapCategory {
  QString name;
  /// Ascending, and never empty.
  std::vector<std::size_t> rows;
  /// Its models have no value, or one too rare to list.
  bool rest = false;
  /// For a range of numbers: its place among the ranges, from 0 to 1.
  std::optional<double> shade = {};
  /// A row from the thick of it.
  std::size_t typical = 0;
  /// 0 for the fullest. The rest come last.
  std::size_t rank = 0;
};

/// A collection laid out and coloured: all that the map draws.
struct Atlas {
  std::shared_ptr<const Collection> collection;
  ColourChoice choice;
  std::vector<MapPoint> points = {};
  std::vector<std::size_t> groups = {};
  std::vector<MapCategory> categories = {};
  /// For each row, an index into `categories`.
  std::vector<std::size_t> categoryOf = {};
  /// The number of levels in the longest class.
  std::size_t classDepth = 1;
  /// Around all the models, each with its room.
  QRectF extent = {};

  [[nodiscard]] QPointF at(std::size_t row) const { return {points[row].x, points[row].y}; }
};

/// Slow. It takes from `previous`, if there is one, whatever still holds.
Atlas makeAtlas(const std::shared_ptr<const Collection>& collection, const ColourChoice& choice,
                const Atlas* previous, Rankers& rankers, const Progress& progress);

}  // namespace likeness
