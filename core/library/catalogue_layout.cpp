#include "core/library/catalogue_layout.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/formats/cla.h"
#include "core/formats/label_file.h"
#include "core/formats/mesh_file.h"

namespace likeness {
namespace {

/// pandas and R leave the header of their first column empty, so that one counts as filled.
std::size_t filledCells(const CsvRow& row) {
  return 1 + std::ranges::count_if(row.cells | std::views::drop(1), std::not_fn(&std::string::empty));
}

/// Of the rows above the first that names a model, the first that fills most columns: titles fill few.
std::string cellOfLikelyHeader(const std::filesystem::path& file, ModelFinder& finder) {
  std::vector<CsvRow> rows = readCsv(file).rows;
  if (rows.empty()) throw Error(Text::tr("%1 is empty.").arg(file.string()));
  const auto namesModel = [&](const std::string& cell) {
    return isMeshFile(cell) || !finder.find({}, cell).empty();
  };
  const auto data = std::ranges::find_if(
      rows, [&](const CsvRow& row) { return std::ranges::any_of(row.cells, namesModel); });
  if (data != rows.begin()) rows.erase(data, rows.end());

  const std::size_t most = filledCells(std::ranges::max(rows, {}, filledCells));
  const auto header =
      std::ranges::find_if(rows, [&](const CsvRow& row) { return 3 * filledCells(row) > 2 * most; });
  return *std::ranges::find_if_not(header->cells, &std::string::empty);
}

CsvTable readUnderHeader(const std::filesystem::path& file, std::string_view keyColumn, ModelFinder& finder) {
  try {
    return keyColumn.empty() ? readCsv(file, fileColumnNames) : readCsv(file, std::span(&keyColumn, 1));
  } catch (const Error&) {
    // Any fault other than the lack of such a column comes up again here.
    const std::string cell = cellOfLikelyHeader(file, finder);
    return readCsv(file, std::array{std::string_view(cell)});
  }
}

bool countsRows(const CsvTable& table, std::size_t column) {
  std::size_t next = table.rows.front().cells[column] == "0" ? 0 : 1;
  return std::ranges::all_of(table.rows,
                             [&](const CsvRow& row) { return row.cells[column] == std::to_string(next++); });
}

CsvTable tableOfCla(const std::filesystem::path& file, ModelFinder& finder) {
  CsvTable table{{"file", "class"}, {}};
  for (const auto& [id, label, line] : readCla(file)) {
    const bool prefixed = finder.find({}, id).empty() && !finder.find({}, "m" + id).empty();
    table.rows.push_back({line, {prefixed ? "m" + id : id, label == "-1" ? "" : label}});
  }
  return table;
}

/// How well a column names models. A row counter fits the files 1.ply, 2.ply and so on by chance, so a bare
/// stem counts for less than a whole file name or a field's value.
std::size_t fitOf(const CsvTable& table, std::size_t column, const std::string& name, ModelFinder& finder) {
  if (name.empty()) return 0;
  std::size_t fit = 0;
  std::set<const Model*> named;
  std::set<std::string_view> keys;
  for (const CsvRow& row : table.rows) {
    const std::string& key = row.cells[column];
    if (!keys.insert(key).second) continue;
    const auto found = finder.find(name, key);
    if (found.empty() || !named.insert(found.front()).second) continue;
    fit += isMeshFile(key) || cellOf(*found.front(), ColumnRole::Field, name) == key ? 3 : 1;
  }
  return fit;
}

}  // namespace

CsvTable readCatalogue(const std::filesystem::path& file, const std::string& keyColumn, ModelFinder& finder) {
  if (isCla(file)) return tableOfCla(file, finder);
  CsvTable table = readUnderHeader(file, keyColumn, finder);
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    const auto isFilled = [&](const CsvRow& row) { return !row.cells[column].empty(); };
    if (!table.header[column].empty() || std::ranges::none_of(table.rows, isFilled)) continue;
    if (column > 0 || !countsRows(table, column)) table.header[column] = fmt::format("Column {}", column + 1);
  }
  return table;
}

std::vector<ColumnRole> rolesOf(const std::vector<std::string>& headers, const CollectionInfo& info) {
  std::vector<ColumnRole> roles(headers.size());
  std::ranges::transform(headers, roles.begin(), roleOf);
  const CsvTable table{headers, {}};
  const std::optional<std::size_t> classes = table.column(classColumnNames);
  if (classes && table.column(fileColumnNames) &&
      std::ranges::count(info.fieldNames, headers[*classes]) == 0) {
    roles[*classes] = ColumnRole::Label;
  }
  return roles;
}

std::optional<KeyGuess> guessKey(const CsvTable& table, std::span<const std::string> names,
                                 const std::string& formerKey, ModelFinder& finder) {
  const std::optional<std::size_t> byName = table.column(fileColumnNames);
  const auto namesAModel = [&](const CsvRow& row) {
    return !finder.find(names[*byName], row.cells[*byName]).empty();
  };
  if (byName && std::ranges::any_of(table.rows, namesAModel)) return KeyGuess{*byName};

  std::vector<std::size_t> fits(names.size());
  for (std::size_t column = 0; column < names.size(); ++column) {
    fits[column] = fitOf(table, column, names[column], finder);
  }
  const std::size_t best = std::ranges::max_element(fits) - fits.begin();
  if (fits[best] == 0) return byName ? std::optional(KeyGuess{*byName}) : std::nullopt;

  KeyGuess guess{best};
  for (std::size_t column = 0; column < names.size(); ++column) {
    const auto disagrees = [&](const CsvRow& row) {
      const auto one = finder.find(names[best], row.cells[best]);
      const auto other = finder.find(names[column], row.cells[column]);
      return !one.empty() && !other.empty() && std::ranges::find_first_of(one, other) == one.end();
    };
    if (names[column] == formerKey && fits[column] == fits[best]) return KeyGuess{column};
    if (column != best && 2 * fits[column] > fits[best] && std::ranges::any_of(table.rows, disagrees)) {
      guess.rival = column;
    }
  }
  return guess;
}

}  // namespace likeness
