#include "core/library/columns.h"

#include <algorithm>

#include "core/library/edits.h"
#include "core/library/names.h"

namespace likeness {

ColumnRole roleOf(std::string_view header) {
  return static_cast<ColumnRole>(std::ranges::find(reservedColumns, folded(header)) -
                                 reservedColumns.begin());
}

std::string_view cellOf(const Model& model, ColumnRole role, const std::string& header) {
  switch (role) {
    case ColumnRole::File: return model.path;
    case ColumnRole::Label: return model.label;
    case ColumnRole::Notes: return model.notes;
    case ColumnRole::Unit: return model.chosenUnit ? unitSymbol(*model.chosenUnit) : "";
    case ColumnRole::Up: return model.chosenUp ? upAxisId(*model.chosenUp) : "";
    case ColumnRole::Field: break;
  }
  const auto field = model.fields.find(header);
  return field == model.fields.end() ? std::string_view() : field->second;
}

}  // namespace likeness
