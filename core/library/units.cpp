#include "core/library/units.h"

#include "core/library/names.h"

namespace likeness {

std::string_view unitSymbol(Unit unit) {
  constexpr std::array symbols{"unknown", "µm", "mm", "cm", "dm", "m", "in", "ft"};
  return symbols[static_cast<std::size_t>(unit)];
}

Text unitName(Unit unit) {
  const std::array names{Text::tr("Unknown"),     Text::tr("Micrometres"), Text::tr("Millimetres"),
                         Text::tr("Centimetres"), Text::tr("Decimetres"),  Text::tr("Metres"),
                         Text::tr("Inches"),      Text::tr("Feet")};
  return names[static_cast<std::size_t>(unit)];
}

std::optional<Unit> parseUnit(std::string_view symbol) {
  static constexpr std::array<std::pair<std::string_view, Unit>, 11> names{{{"um", Unit::Micrometre},
                                                                            {"micron", Unit::Micrometre},
                                                                            {"micrometre", Unit::Micrometre},
                                                                            {"millimetre", Unit::Millimetre},
                                                                            {"centimetre", Unit::Centimetre},
                                                                            {"decimetre", Unit::Decimetre},
                                                                            {"metre", Unit::Metre},
                                                                            {"inch", Unit::Inch},
                                                                            {"inches", Unit::Inch},
                                                                            {"foot", Unit::Foot},
                                                                            {"feet", Unit::Foot}}};
  std::string plain = folded(symbol);
  if (plain.ends_with('.')) plain.pop_back();
  if (const std::size_t american = plain.find("meter"); american != std::string::npos)
    plain.replace(american, 5, "metre");
  for (const auto& [name, unit] : names) {
    if (plain == name || plain == std::string(name) + 's') return unit;
  }
  for (const Unit unit : allUnits) {
    if (plain == folded(unitSymbol(unit))) return unit;
  }
  return std::nullopt;
}

std::optional<double> metresIn(Unit unit) {
  constexpr std::array metres{0.0, 1e-6, 1e-3, 1e-2, 1e-1, 1.0, 0.0254, 0.3048};
  return unit == Unit::Unknown ? std::nullopt : std::optional(metres[static_cast<std::size_t>(unit)]);
}

}  // namespace likeness
