#include "core/formats/label_file.h"

#include <QString>
#include <algorithm>
#include <map>

#include "core/formats/cla.h"
#include "core/formats/csv.h"
#include "core/formats/model_names.h"
#include "core/formats/text_file.h"

namespace likeness {
namespace {

/// What spreadsheets, R, pandas, databases and typists put in a cell that has no value.
constexpr std::array<std::string_view, 9> blanks = {"", "na", "n/a", "#n/a", "nan", "null", "\\n", "-", "?"};

std::vector<ClaEntry> readCsvEntries(const std::filesystem::path& file) {
  const CsvTable table = readCsv(file, fileColumnNames);
  const std::size_t fileColumn = *table.column(fileColumnNames);
  const std::optional<std::size_t> classColumn = table.column(classColumnNames);
  if (!classColumn) throw Error(Text::tr("%1 has no \"class\" column.").arg(file.string()));

  std::vector<std::string> labels(table.rows.size());
  std::ranges::transform(table.rows, labels.begin(),
                         [&](const CsvRow& row) { return row.cells[*classColumn]; });
  labels = tidyLabels(std::move(labels));

  std::vector<ClaEntry> entries;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const CsvRow& row = table.rows[i];
    if (!row.cells[fileColumn].empty()) entries.push_back({row.cells[fileColumn], labels[i], row.line});
  }
  return entries;
}

std::vector<ClaEntry> readEntries(const std::filesystem::path& file) {
  return isCla(file) ? readCla(file) : readCsvEntries(file);
}

}  // namespace

bool isCla(const std::filesystem::path& file) {
  return QString::fromStdString(file.extension().string()).compare(u".cla", Qt::CaseInsensitive) == 0;
}

LabelFile readLabelFile(const std::filesystem::path& file, std::span<const std::string> paths) {
  const std::vector<ClaEntry> entries = readEntries(file);
  const bool numbered = isCla(file);
  ModelNames names({paths.begin(), paths.end()});
  LabelFile result{std::vector<std::string>(paths.size()), {}};

  for (const auto& [name, label, line] : entries) {
    std::vector<std::size_t> rows = names.find(name);
    if (rows.empty() && numbered) rows = names.find("m" + name);
    if (rows.empty()) result.missing.push_back(name);
    if (label.empty()) continue;

    for (const std::size_t row : rows) {
      // One model may lie in a folder in several formats; namesakes in two folders are different models.
      if (row != rows[0] && std::filesystem::path(paths[row]).parent_path() !=
                                std::filesystem::path(paths[rows[0]]).parent_path()) {
        throw errorAt(file, line,
                      Text::tr("%1 could be %2 or %3. Give its folder too.")
                          .arg(name)
                          .arg(paths[rows[0]])
                          .arg(paths[row]));
      }
      if (!result.labels[row].empty() && result.labels[row] != label) {
        throw errorAt(
            file, line,
            Text::tr("%1 is in two classes, %2 and %3.").arg(paths[row]).arg(result.labels[row]).arg(label));
      }
      result.labels[row] = label;
    }
  }
  return result;
}

LabelList readLabelsInOrder(const std::filesystem::path& file) {
  LabelList list;
  for (ClaEntry& entry : readEntries(file)) {
    list.names.push_back(std::move(entry.id));
    list.labels.push_back(std::move(entry.label));
  }
  return list;
}

std::vector<std::string> tidyLabels(std::vector<std::string> cells) {
  std::map<std::string, std::string> spellings;
  for (const std::string_view blank : blanks) spellings.emplace(blank, "");
  for (std::string& cell : cells) {
    std::string key = foldedText(cell);
    if (key.ends_with('.')) key.pop_back();
    cell = spellings.try_emplace(key, QString::fromStdString(cell).simplified().toStdString()).first->second;
  }
  return cells;
}

}  // namespace likeness
