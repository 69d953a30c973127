#include "core/formats/report_text.h"

#include <fmt/format.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/formats/csv.h"
#include "core/formats/terminal_text.h"

namespace likeness {
namespace {

/// NaN for a cell that holds none.
double numberIn(const Cell& cell) {
  const auto* number = std::get_if<double>(&cell);
  return number ? *number : std::numeric_limits<double>::quiet_NaN();
}

std::string factsLine(const Report& report) {
  std::vector<std::string> facts;
  for (const auto& [id, value] : report.facts) {
    const auto* text = std::get_if<std::string>(&value);
    facts.push_back(fmt::format("{}: {}", id, text ? printable(*text) : fmt::to_string(numberIn(value))));
  }
  return fmt::to_string(fmt::join(facts, ", "));
}

/// A table as people see it, with the column titles as its first row.
struct Shown {
  struct Entry {
    std::string text;
    bool best = false;
  };
  std::vector<std::vector<Entry>> rows;
  std::vector<bool> numeric;
};

Shown show(const Table& table) {
  const std::size_t width = table.columns.size();
  const bool byRow = table.emphasis == Table::Emphasis::BestInRow;
  std::vector<double> highest(byRow ? table.rows.size() : width, -HUGE_VAL);
  Shown shown{{{}}, std::vector<bool>(width)};
  for (std::size_t c = 0; c < width; ++c) {
    const Column& column = table.columns[c];
    shown.rows[0].push_back({printable(column.title.empty() ? column.id : column.title)});
    for (std::size_t r = 0; r < table.rows.size(); ++r) {
      const double number = numberIn(table.rows[r][c]);
      if (std::holds_alternative<double>(table.rows[r][c])) shown.numeric[c] = true;
      highest[byRow ? r : c] = std::fmax(highest[byRow ? r : c], number);
    }
  }
  for (std::size_t r = 0; r < table.rows.size(); ++r) {
    auto& row = shown.rows.emplace_back(width);
    for (std::size_t c = 0; c < width; ++c) {
      const double number = numberIn(table.rows[r][c]);
      if (const auto* text = std::get_if<std::string>(&table.rows[r][c])) row[c].text = printable(*text);
      if (std::isfinite(number)) row[c].text = fmt::format("{:.{}f}", number, table.columns[c].decimals);
      row[c].best = table.emphasis != Table::Emphasis::None && number == highest[byRow ? r : c];
    }
  }
  return shown;
}

std::string terminalText(const Table& table) {
  const Shown shown = show(table);
  std::vector<std::size_t> widths(table.columns.size());
  for (const auto& row : shown.rows)
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], displayWidth(row[c].text));

  std::string out = table.title.empty() ? "" : printable(table.title) + "\n";
  for (const auto& row : shown.rows) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      const std::string padding(widths[c] - displayWidth(row[c].text), ' ');
      out += shown.numeric[c] ? padding + row[c].text : row[c].text + padding;
      out += row[c].best ? "* " : "  ";
    }
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  }
  return table.note.empty() ? out : out + printable(table.note) + "\n";
}

std::string latexEscaped(std::string_view text) {
  std::string out;
  for (const char character : text) {
    switch (character) {
      case '\\': out += "\\textbackslash{}"; break;
      case '~': out += "\\textasciitilde{}"; break;
      case '^': out += "\\textasciicircum{}"; break;
      case '<': out += "\\textless{}"; break;
      case '>': out += "\\textgreater{}"; break;
      case '|': out += "\\textbar{}"; break;
      // At the start of a row these would be read as an option of the line break before it.
      case '[':
      case '*': out += {'{', character, '}'}; break;
      default:
        if (std::string_view("#$%&_{}").find(character) != std::string_view::npos) out += '\\';
        out += character;
    }
  }
  return out;
}

std::string latexText(const Table& table) {
  const Shown shown = show(table);
  std::string caption = latexEscaped(printable(table.title));
  if (!table.note.empty()) caption += ". " + latexEscaped(printable(table.note));
  std::string columns;
  for (const bool numeric : shown.numeric) columns += numeric ? 'r' : 'l';

  constexpr std::size_t mostRowsOnPage = 40;
  const bool tall = shown.rows.size() > mostRowsOnPage;
  std::string body = "\\toprule\n";
  for (const auto& row : shown.rows) {
    std::vector<std::string> cells;
    cells.reserve(row.size());
    for (const auto& [text, best] : row)
      cells.push_back(best ? "\\textbf{" + text + "}" : latexEscaped(text));
    body += fmt::format("{} \\\\\n", fmt::join(cells, " & "));
    if (&row == &shown.rows.front()) {
      body += "\\midrule\n";
      // The headings recur on each page, and the caption does not.
      if (tall) body += "\\endfirsthead\n" + body + "\\endhead\n";
    }
  }
  body += "\\bottomrule\n";

  if (tall) {
    return "{\\footnotesize\\setlength{\\tabcolsep}{3pt}\n\\begin{longtable}{" + columns + "}\n\\caption{" +
           caption + "} \\\\\n" + body + "\\end{longtable}}\n";
  }
  // Shrinks a table that is wider than the page, and leaves any other as it is.
  return "\\begin{table}\n\\centering\n\\caption{" + caption +
         "}\n\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tabular}{" +
         columns + "}\n" + body + "\\end{tabular}}\n\\end{table}\n";
}

QJsonValue jsonOf(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return QString::fromStdString(*text);
  return std::isfinite(numberIn(cell)) ? QJsonValue(numberIn(cell)) : QJsonValue();
}

}  // namespace

QJsonObject reportJson(const Report& report) {
  QJsonObject root;
  for (const auto& [id, value] : report.facts) root[QString::fromStdString(id)] = jsonOf(value);
  for (const Table& table : report.tables) {
    QJsonArray rows;
    for (const std::vector<Cell>& row : table.rows) {
      QJsonObject object;
      for (std::size_t c = 0; c < row.size(); ++c)
        object[QString::fromStdString(table.columns[c].id)] = jsonOf(row[c]);
      rows.append(object);
    }
    root[QString::fromStdString(table.id)] = rows;
  }
  return root;
}

Table withFacts(Table table, const Report& report) {
  for (const auto& [id, value] : report.facts) {
    if (std::ranges::count(table.columns, id, &Column::id) > 0) continue;
    table.columns.push_back({id});
    for (std::vector<Cell>& row : table.rows) row.push_back(value);
  }
  return table;
}

std::string reportText(const Report& report, ReportFormat format) {
  if (format == ReportFormat::Json) return QJsonDocument(reportJson(report)).toJson().toStdString();

  std::vector<std::string> parts;
  if (format != ReportFormat::Csv && !report.facts.empty())
    parts.push_back((format == ReportFormat::Latex ? "% " : "") + factsLine(report) + "\n");
  if (format == ReportFormat::Latex) parts.emplace_back("% \\usepackage{booktabs,graphicx,longtable}\n");
  for (const Table& table : report.tables) {
    if (format == ReportFormat::Csv) parts.push_back(csvText(withFacts(table, report)));
    if (format == ReportFormat::Latex) parts.push_back(latexText(table));
    if (format == ReportFormat::Terminal) parts.push_back(terminalText(table));
  }
  return fmt::to_string(fmt::join(parts, "\n"));
}

}  // namespace likeness
