#pragma once

#include <QList>
#include <QPolygonF>
#include <filesystem>

#include "core/library/filter.h"
#include "widgets/state/navigation.h"

namespace likeness {

/// What the Draw workspace searches for: a picture's file, or else strokes in the unit square.
struct DrawPlace {
  static constexpr const char* workspace = "draw";

  std::filesystem::path file = {};
  QList<QPolygonF> strokes = {};
  Filter filter = {};

  operator Place() const { return {workspace, QVariant::fromValue(*this)}; }
};

}  // namespace likeness
