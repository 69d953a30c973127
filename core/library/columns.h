#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/library/model.h"

namespace likeness {

/// What a catalogue's column holds.
enum class ColumnRole { File, Label, Notes, Unit, Up, Field };

/// The headers of the roles before `Field`. Not plain "unit", which in an excavation's catalogue is a layer.
inline constexpr std::array<std::string_view, 5> reservedColumns{"file", "class", "notes", "model unit",
                                                                 "up axis"};

/// Ignores case.
ColumnRole roleOf(std::string_view header);

/// What a catalogue shows of a model under this header, whose role is `role`.
std::string_view cellOf(const Model& model, ColumnRole role, const std::string& header);

}  // namespace likeness
