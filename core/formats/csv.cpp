#include "core/formats/csv.h"

#include <csv.h>
#include <fmt/format.h>

#include <QRegularExpression>
#include <QScopeGuard>
#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/formats/text_file.h"
#include "core/formats/write_file.h"

namespace likeness {
namespace {

/// How many rows are looked at to find the header and the delimiter.
constexpr std::size_t probedRows = 100;
constexpr std::size_t mostCells = 100'000'000;

/// Whether a spreadsheet would run the text, once any apostrophes before it are gone.
bool looksLikeFormula(std::string_view text) {
  const std::size_t start = text.find_first_not_of("' ");
  if (start == std::string_view::npos) return false;
  return std::string_view("=+-@\t\r").find(text[start]) != std::string_view::npos &&
         !parseNumber(text.substr(start));
}

bool isBlank(const std::string& cell) {
  return cell.find_first_not_of(" \t") == std::string::npos;
}

std::size_t filledCells(const CsvRow& row) {
  return row.cells.size() - std::ranges::count_if(row.cells, isBlank);
}

/// What libcsv's callbacks fill.
struct Parsed {
  std::vector<CsvRow> rows;
  /// The row being read. Its line is 0 between rows.
  CsvRow open;
  bool unclosedQuote = false;

  static void endCell(void* data, std::size_t size, void* self) {
    std::string_view cell(static_cast<const char*>(data), size);
    if (cell.starts_with('\'') && looksLikeFormula(cell)) cell.remove_prefix(1);
    static_cast<Parsed*>(self)->open.cells.emplace_back(cell);
  }

  static void endRow(int /*terminator*/, void* self) {
    auto& parsed = *static_cast<Parsed*>(self);
    CsvRow row = std::exchange(parsed.open, {});
    const bool delimiterHint = row.line == 1 && !row.cells.empty() && row.cells.front().starts_with("sep=");
    if (filledCells(row) > 0 && !delimiterHint) parsed.rows.push_back(std::move(row));
  }
};

Parsed parse(std::string_view text, char delimiter, std::size_t mostRows) {
  csv_parser parser{};
  csv_init(&parser, 0);
  const auto release = qScopeGuard([&] { csv_free(&parser); });
  csv_set_delim(&parser, delimiter);

  Parsed parsed;
  for (std::size_t line = 1; !text.empty() && parsed.rows.size() < mostRows; ++line) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
    const std::size_t length = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    // A stray quote, as in 12" plate, is text. Past a line break it means that an earlier one was never
    // closed.
    const bool continued = parsed.open.line != 0;
    csv_set_opts(&parser, CSV_REPALL_NL | (continued ? CSV_STRICT : 0));
    if (!continued) parsed.open.line = line;
    parsed.unclosedQuote =
        csv_parse(&parser, text.data(), length, Parsed::endCell, Parsed::endRow, &parsed) != length;
    if (parsed.unclosedQuote) return parsed;
    text.remove_prefix(length);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  parsed.unclosedQuote = csv_fini(&parser, Parsed::endCell, Parsed::endRow, &parsed) != 0;
  return parsed;
}

QString simplifiedName(std::string_view name) {
  QString text = QString::fromUtf8(name).toCaseFolded();
  return text.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

std::optional<std::size_t> findColumn(std::span<const std::string> header,
                                      std::span<const std::string_view> names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, simplifiedName(name), simplifiedName);
    if (found != header.end()) return found - header.begin();
  }
  return {};
}

struct Layout {
  char delimiter = ',';
  std::size_t headerRow = 0;
};

/// The comma comes last, because it is also a decimal mark.
constexpr std::array delimiters = {'\t', ';', '|', ','};

Layout layoutWithoutHeader(std::string_view text) {
  for (const char delimiter : delimiters) {
    const Parsed start = parse(text, delimiter, probedRows);
    const auto split =
        std::ranges::count_if(start.rows, [](const CsvRow& row) { return filledCells(row) > 1; });
    if (2 * static_cast<std::size_t>(split) > start.rows.size()) return {delimiter};
  }
  return {};
}

std::optional<Layout> layoutWithHeader(std::string_view text, std::span<const std::string_view> keyColumn) {
  // A lone cell with the key's name may be a title, so it is the header only if no wider row is.
  std::optional<Layout> lone;
  for (const char delimiter : delimiters) {
    const Parsed start = parse(text, delimiter, probedRows);
    for (std::size_t row = 0; row < start.rows.size(); ++row) {
      if (!findColumn(start.rows[row].cells, keyColumn)) continue;
      if (filledCells(start.rows[row]) > 1) return Layout{delimiter, row};
      if (!lone || row <= lone->headerRow) lone = Layout{delimiter, row};
    }
  }
  return lone;
}

void takeHeader(CsvTable& table, std::size_t headerRow, const std::filesystem::path& path) {
  const CsvRow header = table.rows[headerRow];
  table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(headerRow));
  // Files that were joined repeat their header.
  std::erase_if(table.rows, [&](const CsvRow& row) { return row.cells == header.cells; });
  table.header = header.cells;

  // Spreadsheets pad every row with the empty cells of columns that were once used.
  const auto usedWidth = [](const CsvRow& row) -> std::size_t {
    return row.cells.rend() - std::find_if_not(row.cells.rbegin(), row.cells.rend(), isBlank);
  };
  std::size_t width = usedWidth(header);
  for (const CsvRow& row : table.rows) width = std::max(width, std::min(usedWidth(row), header.cells.size()));
  table.header.resize(width);
  if (width * table.rows.size() > mostCells)
    throw errorAt(path, header.line,
                  Text::tr("The table has more than the limit of %1 cells.").arg(mostCells));
  for (CsvRow& row : table.rows) {
    // Cells under an empty heading are remarks. Cells beyond every heading come from a split value.
    if (!std::ranges::all_of(row.cells | std::views::drop(header.cells.size()), isBlank)) {
      throw errorAt(
          path, row.line,
          Text::tr("The row has more cells than the header. Put quotes around any value with \"%1\".")
              .arg(table.delimiter));
    }
    row.cells.resize(width);
  }
}

void appendCell(std::string& out, std::string text, char delimiter) {
  if (looksLikeFormula(text)) text.insert(0, 1, '\'');
  // Any delimiter is quoted, because a spreadsheet may split on another than ours.
  const bool plain = text.find_first_of("\"\r\n\t,;|") == std::string::npos &&
                     text.find(delimiter) == std::string::npos && !text.starts_with(' ') &&
                     !text.ends_with(' ');
  if (plain) {
    out += text;
    return;
  }
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  out += quoted;
}

}  // namespace

std::optional<std::size_t> CsvTable::column(std::span<const std::string_view> names) const {
  return findColumn(header, names);
}

CsvTable readCsv(const std::filesystem::path& path, std::span<const std::string_view> keyColumn) {
  const std::string text = readTextFile(path);
  const std::optional<Layout> layout =
      keyColumn.empty() ? layoutWithoutHeader(text) : layoutWithHeader(text, keyColumn);
  if (!layout) {
    throw Error(
        Text::tr("%1 has no header row with a \"%2\" column.").arg(path.string()).arg(keyColumn.front()));
  }
  Parsed parsed = parse(text, layout->delimiter, text.size());
  if (parsed.unclosedQuote) throw errorAt(path, parsed.open.line, Text::tr("A quote is never closed."));

  CsvTable table{{}, std::move(parsed.rows), layout->delimiter};
  if (!keyColumn.empty()) takeHeader(table, layout->headerRow, path);
  return table;
}

std::optional<double> parseNumber(std::string_view cell) {
  std::string text = QString::fromUtf8(cell).trimmed().replace(u'−', u'-').replace(u',', u'.').toStdString();
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

bool mayGroupDigits(std::string_view cell) {
  static const QRegularExpression grouped(QStringLiteral(R"(^\s*[-+]?[1-9]\d{0,2},\d{3}\s*$)"));
  return grouped.match(QString::fromUtf8(cell)).hasMatch();
}

std::string csvText(const Table& table, char delimiter) {
  std::string out;
  const auto appendRow = [&](const std::vector<Cell>& row) {
    for (const Cell& cell : row) {
      if (&cell != &row.front()) out += delimiter;
      if (const auto* text = std::get_if<std::string>(&cell)) appendCell(out, *text, delimiter);
      if (const auto* number = std::get_if<double>(&cell); number && std::isfinite(*number))
        out += fmt::to_string(*number);
    }
    out += '\n';
  };
  std::vector<Cell> header;
  header.reserve(table.columns.size());
  for (const Column& column : table.columns) header.emplace_back(column.id);
  appendRow(header);
  std::ranges::for_each(table.rows, appendRow);
  return out;
}

void writeCsv(const std::filesystem::path& path, const Table& table) {
  const std::string text = csvText(table, foldedText(path.extension().native()) == ".tsv" ? '\t' : ',');
  // Excel needs the mark to read UTF-8, but some scripts stumble on it, so plain ASCII goes without.
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  writeFile(path, QByteArrayView(ascii ? text : "\xEF\xBB\xBF" + text));
}

}  // namespace likeness
