#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/csv.h"
#include "core/library/columns.h"
#include "core/library/model_finder.h"

// Which row of a catalogue is its header, and what its columns are for.
namespace likeness {

/// Reads a CSV file, or a .cla as the columns "file" and "class". Values under an empty header get one such
/// as "Column 4", unless they only count the rows. `keyColumn` may be empty. Throws Error.
CsvTable readCatalogue(const std::filesystem::path& file, const std::string& keyColumn, ModelFinder& finder);

/// The role of each column. As in a label file, "label" or "category" beside a file column is the class,
/// unless another column is or the library has a field of that name.
std::vector<ColumnRole> rolesOf(const std::vector<std::string>& headers, const CollectionInfo& info);

struct KeyGuess {
  std::size_t column = 0;
  /// A column that fits about as well, but names other models.
  std::optional<std::size_t> rival = {};
};

/// Empty if no column can be the key. `names` are the headers in the library's spelling, and `formerKey`
/// settles a tie.
std::optional<KeyGuess> guessKey(const CsvTable& table, std::span<const std::string> names,
                                 const std::string& formerKey, ModelFinder& finder);

}  // namespace likeness
