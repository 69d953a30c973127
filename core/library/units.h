#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/text.h"

namespace likeness {

/// What one step of a file's coordinates measures. `Unknown` overrides a unit that a file declares wrongly.
enum class Unit { Unknown, Micrometre, Millimetre, Centimetre, Decimetre, Metre, Inch, Foot };

inline constexpr std::array allUnits{Unit::Unknown,   Unit::Micrometre, Unit::Millimetre, Unit::Centimetre,
                                     Unit::Decimetre, Unit::Metre,      Unit::Inch,       Unit::Foot};

/// As in "cm". It is what users type and libraries store.
std::string_view unitSymbol(Unit unit);
Text unitName(Unit unit);
std::optional<Unit> parseUnit(std::string_view symbol);

/// Empty for `Unknown`.
std::optional<double> metresIn(Unit unit);

}  // namespace likeness
