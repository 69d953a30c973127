#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/library/model.h"

namespace likeness {

enum class Dimension { Height, Width, Depth, Area, Volume };

inline constexpr std::array allDimensions{Dimension::Height, Dimension::Width, Dimension::Depth,
                                          Dimension::Area, Dimension::Volume};

/// As in "height", for filters and column headers.
std::string_view dimensionId(Dimension dimension);
Text dimensionName(Dimension dimension);
/// 1 for a length, 2 for the area and 3 for the volume.
int powerOf(Dimension dimension);

/// In metres, square metres or cubic metres, or in the file's unit where `metresPerUnit` is empty.
/// Empty for a model with no summary yet, and for the volume of an open mesh.
std::optional<double> sizeOf(const Model& model, Dimension dimension);

/// A length, area or volume in the file's unit, for people: "41.5 cm", "3.2 L" or, with no unit, "41.5
/// units".
std::string formatSize(double value, int power, std::optional<double> metresPerUnit);

/// Empty where `sizeOf` is.
std::string formatSize(const Model& model, Dimension dimension);

}  // namespace likeness
