#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/library/model.h"

namespace likeness {

/// Sets one thing that the user can type. Make edits with the functions below, and give them to
/// `Library::apply`.
struct Edit {
  ModelId model = 0;
  std::string attribute;
  /// Empty clears it.
  std::string value;

  bool operator==(const Edit&) const = default;
};
using Edits = std::vector<Edit>;

Edits setLabel(std::span<const ModelId> models, const std::string& label);
Edits setNotes(std::span<const ModelId> models, const std::string& notes);
/// A new column appears by being set.
Edits setField(std::span<const ModelId> models, const std::string& column, const std::string& value);
/// With no value, these two go back to the file's, the collection's or the guess.
Edits setUnit(std::span<const ModelId> models, std::optional<Unit> unit);
Edits setUp(std::span<const ModelId> models, std::optional<UpAxis> up);

/// For the models whose files declare no unit.
Edits setCollectionUnit(Unit unit);
/// With no value, each model's is guessed.
Edits setCollectionUp(std::optional<UpAxis> up);
/// Subfolders, files or wildcard patterns such as "*_low.obj" that the next update passes over.
Edits setExcluded(std::span<const std::string> patterns);

/// As in "+z".
std::string_view upAxisId(UpAxis up);
/// Also reads "Z" and "-Y".
std::optional<UpAxis> parseUpAxis(std::string_view text);

}  // namespace likeness
