#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/table.h"

namespace likeness {

struct CsvRow {
  /// Where it starts in the file, from 1.
  std::size_t line = 0;
  std::vector<std::string> cells;
};

struct CsvTable {
  /// As written. Empty if the file was read without a header.
  std::vector<std::string> header;
  /// None is blank. Under a header, each has a cell for every column.
  std::vector<CsvRow> rows;
  /// A comma, a semicolon, a tab or a bar.
  char delimiter = ',';

  /// The column with the earliest of `names` that the header has. Case, spaces and punctuation are ignored.
  [[nodiscard]] std::optional<std::size_t> column(std::span<const std::string_view> names) const;
};

/// Reads a table as spreadsheets save it. Its header is the first row that has one of `keyColumn`'s names,
/// and titles above that are passed over. With no names, every row is data. Throws Error, naming the line.
CsvTable readCsv(const std::filesystem::path& path, std::span<const std::string_view> keyColumn = {});

/// The finite number in a cell, written with a decimal point or a decimal comma. Digit groups are not read,
/// so "1,234" is 1.234: a caller for whom it might be 1234 should ask `mayGroupDigits` first.
std::optional<double> parseNumber(std::string_view cell);

/// Whether the comma of a cell such as "1,234" could as well separate thousands.
bool mayGroupDigits(std::string_view cell);

/// The column ids, then the rows. Text that a spreadsheet would run as a formula gets a leading apostrophe,
/// which `readCsv` takes off again. With a tab as delimiter, the result can be pasted into a spreadsheet.
std::string csvText(const Table& table, char delimiter = ',');

/// Replaces the file whole or not at all. Throws Error.
void writeCsv(const std::filesystem::path& path, const Table& table);

}  // namespace likeness
