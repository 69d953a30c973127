#include "core/library/edits.h"

#include <QString>
#include <algorithm>

#include "core/base/error.h"
#include "core/library/columns.h"
#include "core/library/names.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

/// In the order of UpAxis.
constexpr std::array<std::string_view, 6> upAxisIds{"+x", "+y", "+z", "-x", "-y", "-z"};
constexpr std::array<ModelId, 1> wholeCollection{attribute::collection};

Edits setAll(std::span<const ModelId> models, std::string_view name, std::string_view value) {
  Edits edits;
  for (const ModelId model : models) edits.push_back({model, std::string(name), std::string(value)});
  return edits;
}

std::string trimmed(const std::string& text) {
  return QString::fromStdString(text).trimmed().toStdString();
}

}  // namespace

Edits setLabel(std::span<const ModelId> models, const std::string& label) {
  return setAll(models, attribute::label, trimmed(label));
}

Edits setNotes(std::span<const ModelId> models, const std::string& notes) {
  return setAll(models, attribute::notes, notes);
}

Edits setField(std::span<const ModelId> models, const std::string& column, const std::string& value) {
  // A field by one of the reserved names could not be told from the real thing in a catalogue.
  switch (roleOf(column)) {
    case ColumnRole::Field: break;
    case ColumnRole::Label: return setLabel(models, value);
    case ColumnRole::Notes: return setNotes(models, value);
    case ColumnRole::Unit:
      if (value.empty() || parseUnit(value)) return setUnit(models, parseUnit(value));
      throw UsageError(
          Text::tr("\"%1\" is not a unit. Use um, mm, cm, dm, m, in, ft or unknown.").arg(value));
    case ColumnRole::Up:
      if (value.empty() || parseUpAxis(value)) return setUp(models, parseUpAxis(value));
      throw UsageError(Text::tr("\"%1\" is not an axis. Use x, y, z, -x, -y or -z.").arg(value));
    case ColumnRole::File: throw UsageError(Text::tr("A field cannot be called \"%1\".").arg(column));
  }
  if (trimmed(column).empty()) throw UsageError(Text::tr("A field needs a name."));
  return setAll(models, std::string(attribute::fieldPrefix) + trimmed(column), value);
}

Edits setUnit(std::span<const ModelId> models, std::optional<Unit> unit) {
  return setAll(models, attribute::unit, unit ? unitSymbol(*unit) : "");
}

Edits setUp(std::span<const ModelId> models, std::optional<UpAxis> up) {
  return setAll(models, attribute::up, up ? upAxisId(*up) : "");
}

Edits setCollectionUnit(Unit unit) {
  return setUnit(wholeCollection, unit);
}

Edits setCollectionUp(std::optional<UpAxis> up) {
  return setUp(wholeCollection, up);
}

Edits setExcluded(std::span<const std::string> patterns) {
  std::vector<std::string> tidy;
  for (std::string_view pattern : patterns) {
    if (pattern.starts_with("./")) pattern.remove_prefix(2);
    while (pattern.ends_with('/')) pattern.remove_suffix(1);
    if (!pattern.empty() && std::ranges::find(tidy, pattern) == tidy.end()) tidy.emplace_back(pattern);
  }
  return setAll(wholeCollection, attribute::excluded, packList(tidy));
}

std::string_view upAxisId(UpAxis up) {
  return upAxisIds[static_cast<std::size_t>(up)];
}

std::optional<UpAxis> parseUpAxis(std::string_view text) {
  const std::string plain = folded(text);
  const auto* const found = std::ranges::find(upAxisIds, plain.size() == 1 ? '+' + plain : plain);
  if (found == upAxisIds.end()) return std::nullopt;
  return static_cast<UpAxis>(found - upAxisIds.begin());
}

}  // namespace likeness
