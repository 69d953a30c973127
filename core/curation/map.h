#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/retrieval/ranker.h"

namespace likeness {

/// Where a model lies on the map. Models keep about 1 apart, so that each has room for its picture.
struct MapPoint {
  float x = 0;
  float y = 0;

  bool operator==(const MapPoint&) const = default;
};

/// A point for each row, near meaning alike; long distances say little. The map is centred on the origin and
/// widest along x. It is the same on every run, and is kept with the source.
/// `ranker` must be that of `method` on `source`.
std::vector<MapPoint> layOutMap(const Ranker& ranker, const Method& method, const FeatureSource& source,
                                const Progress& progress = {});

/// The share of the labelled models whose nearest model on the map has the same label; 0 if there are none.
double mapAgreement(std::span<const MapPoint> map, std::span<const std::string> labels);

}  // namespace likeness
