#pragma once

#include <QFontMetricsF>
#include <QRectF>

#include "widgets/map/atlas.h"

namespace likeness {

/// A category's name, set in free space near its typical model.
struct Signpost {
  std::size_t category = 0;
  /// In pixels from the map's origin.
  QRectF box;
};

/// Places as many as have room at a `scale` in pixels to the map's unit, the fullest categories first. Each
/// leaves `pictureSize` free above its name. Panning does not move them.
std::vector<Signpost> placeSignposts(const Atlas& atlas, double scale, double markerSize, double pictureSize,
                                     const QFontMetricsF& metrics);

}  // namespace likeness
