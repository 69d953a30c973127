#pragma once

#include <QPixmap>

#include "widgets/charts/chart_style.h"
#include "widgets/map/atlas.h"

namespace likeness {

QColor markerColour(const Atlas& atlas, std::size_t category, const ChartStyle& style);

/// A category's symbol, `size` pixels wide. Shapes differ as well as colours, so that no two of the 42
/// fullest look the same, and the 7 fullest differ without colour.
QPixmap markerOf(const Atlas& atlas, std::size_t category, const ChartStyle& style, int size,
                 qreal pixelRatio);

}  // namespace likeness
