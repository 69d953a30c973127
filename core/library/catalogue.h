#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/table.h"
#include "core/formats/csv.h"
#include "core/library/collection.h"
#include "core/library/edits.h"
#include "core/retrieval/ranker.h"

namespace likeness {

/// What importing a spreadsheet would do: show it as a preview, then give `edits` to `Library::apply`.
///
/// The columns "class", "notes", "model unit" and "up axis" set those, and every other becomes a field.
struct CatalogueImport {
  CsvTable table;
  /// The column that names the models, by their path, file name, or a field that they have already.
  std::size_t keyColumn = 0;
  /// For each row of the table, its model.
  std::vector<std::optional<ModelId>> models;

  struct Unmatched {
    std::size_t line = 0;
    std::string key;
    std::string reason;
  };
  std::vector<Unmatched> unmatched;
  /// Numbers such as 007 that a spreadsheet has rewritten as 7, and that keep the library's spelling.
  std::size_t keptSpellings = 0;
  /// Only what would change.
  Edits edits;
};

struct CatalogueOptions {
  /// A column's header. If empty, the column that names the most models is taken.
  std::string keyColumn = {};
  /// Whether an empty cell erases what the library holds, rather than leaving it.
  bool blanksErase = false;
};

/// Changes nothing. Throws Error.
CatalogueImport planCatalogueImport(const Collection& collection, const std::filesystem::path& file,
                                    const CatalogueOptions& options = {});

/// The catalogue, for `writeCsv`: the columns that were imported, then any that were added since. Models
/// whose files are absent are listed too if anything was typed about them.
Table catalogueTable(const Collection& collection);

/// Some rows of the collection, with their classes, fields, notes and sizes.
Table modelTable(const Collection& collection, std::span<const std::size_t> rows);

/// The same for search results, after their rank, distance and similarity.
Table resultTable(const Collection& collection, std::span<const Match> matches);

}  // namespace likeness
