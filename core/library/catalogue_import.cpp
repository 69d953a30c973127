#include <QString>
#include <algorithm>
#include <set>

#include "core/formats/label_file.h"
#include "core/formats/text_file.h"
#include "core/library/catalogue.h"
#include "core/library/columns.h"
#include "core/library/model_finder.h"
#include "core/library/names.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

std::size_t filledCells(const CsvRow& row) {
  return std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
}

/// The first row that fills most columns: titles above a header fill few.
std::string cellOfLikelyHeader(const std::filesystem::path& file) {
  const CsvTable raw = readCsv(file);
  if (raw.rows.empty()) throw Error(Text::tr("%1 is empty.").arg(file.string()));
  const std::size_t most = filledCells(std::ranges::max(raw.rows, {}, filledCells));
  const auto header =
      std::ranges::find_if(raw.rows, [&](const CsvRow& row) { return 3 * filledCells(row) > 2 * most; });
  return *std::ranges::find_if_not(header->cells, &std::string::empty);
}

CsvTable readUnderHeader(const std::filesystem::path& file, std::string_view headerCell) {
  return readCsv(file, std::span(&headerCell, 1));
}

CsvTable readCatalogue(const std::filesystem::path& file, const std::string& keyColumn) {
  if (!keyColumn.empty()) return readUnderHeader(file, keyColumn);
  try {
    return readCsv(file, fileColumnNames);
  } catch (const Error&) {
    // Any fault other than the lack of such a column comes up again here.
    return readUnderHeader(file, cellOfLikelyHeader(file));
  }
}

/// Each header as the library will know it: in the spelling that it has there already, if any.
std::vector<std::string> columnNames(const CsvTable& table, const CollectionInfo& info,
                                     const std::filesystem::path& file) {
  const auto caseless = [](const std::string& name) { return QString::fromStdString(name).toCaseFolded(); };
  std::map<QString, std::string> known;
  for (const auto* names : {&info.catalogueColumns, &info.fieldNames}) {
    for (const std::string& name : *names) known.emplace(caseless(name), name);
  }
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string& header : table.header) {
    const std::string name =
        QString::fromStdString(header).simplified().normalized(QString::NormalizationForm_C).toStdString();
    names.push_back(known.try_emplace(caseless(name), name).first->second);
    if (!name.empty() && !seen.insert(names.back()).second) {
      throw Error(Text::tr("%1 has two columns called \"%2\". Rename one.").arg(file.string()).arg(name));
    }
  }
  return names;
}

std::size_t guessKeyColumn(const CsvTable& table, const std::vector<std::string>& names, ModelFinder& finder,
                           const std::filesystem::path& file) {
  const auto modelsNamedBy = [&](std::size_t column) {
    std::set<const Model*> named;
    std::set<std::string_view> keys;
    for (const CsvRow& row : table.rows) {
      if (!keys.insert(row.cells[column]).second) continue;
      const auto found = finder.find(names[column], row.cells[column]);
      if (!found.empty()) named.insert(found.front());
    }
    return named.size();
  };
  const std::optional<std::size_t> byName = table.column(fileColumnNames);
  if (byName && modelsNamedBy(*byName) > 0) return *byName;

  std::vector<std::size_t> counts(names.size());
  for (std::size_t column = 0; column < names.size(); ++column) {
    counts[column] = names[column].empty() ? 0 : modelsNamedBy(column);
  }
  const auto best = std::ranges::max_element(counts);
  if (*best == 0 && byName) return *byName;
  if (*best == 0) {
    throw Error(Text::tr("No column of %1 names any model. One must hold the names of their files.")
                    .arg(file.string()));
  }
  const std::size_t column = best - counts.begin();
  if (!finder.find({}, names[column]).empty()) {
    throw Error(Text::tr("%1 has no header. Its first row must name the columns.").arg(file.string()));
  }
  return column;
}

/// Whether a spreadsheet that took `stored` for a number would have saved it as `cell`.
bool isRespelt(std::string_view stored, std::string_view cell) {
  return cell.size() < stored.size() && parseNumber(cell) && parseNumber(cell) == parseNumber(stored);
}

class Planner {
public:
  Planner(const Collection& collection, const std::filesystem::path& file, const CatalogueOptions& options)
      : info_(collection.info()), file_(file), options_(options), finder_(collection) {}

  CatalogueImport run() {
    plan_.table = readCatalogue(file_, options_.keyColumn);
    names_ = columnNames(plan_.table, info_, file_);
    const std::string_view chosen = options_.keyColumn;
    plan_.keyColumn = chosen.empty() ? guessKeyColumn(plan_.table, names_, finder_, file_)
                                     : *plan_.table.column(std::span(&chosen, 1));
    prepareColumns();
    for (std::size_t row = 0; row < plan_.table.rows.size(); ++row) planRow(row);
    if (!rowOf_.empty()) rememberColumns();
    return std::move(plan_);
  }

private:
  void prepareColumns() {
    for (std::size_t column = 0; column < names_.size(); ++column) {
      // Where another column is the key, this one is about some other file, such as a photograph.
      if (roleOf(names_[column]) == ColumnRole::File && column != plan_.keyColumn)
        names_[column] += " (other)";
      roles_.push_back(roleOf(names_[column]));
      if (roles_.back() != ColumnRole::Label) continue;
      for (const CsvRow& row : plan_.table.rows) labels_.push_back(row.cells[column]);
      labels_ = tidyLabels(std::move(labels_));
    }
  }

  void planRow(std::size_t index) {
    const CsvRow& row = plan_.table.rows[index];
    const std::string& key = row.cells[plan_.keyColumn];
    const std::vector<const Model*> models = finder_.find(names_[plan_.keyColumn], key);
    if (const std::optional<Text> reason = objection(row, models)) {
      plan_.unmatched.push_back({row.line, key, reason->str()});
      plan_.models.emplace_back();
      return;
    }
    plan_.models.emplace_back(models.front()->id);
    for (const Model* model : models) {
      if (!rowOf_.emplace(model, &row).second) continue;
      for (std::size_t column = 0; column < names_.size(); ++column) planCell(*model, index, column);
    }
  }

  [[nodiscard]] std::optional<Text> objection(const CsvRow& row,
                                              const std::vector<const Model*>& models) const {
    if (row.cells[plan_.keyColumn].empty()) return Text::tr("The row names no model.");
    if (models.empty()) return Text::tr("No model has this name.");
    for (const Model* model : models) {
      // One object may lie in a folder in several formats.
      if (withoutExtension(model->path) != withoutExtension(models.front()->path)) {
        return Text::tr("It could be %1 or %2.").arg(models.front()->path).arg(model->path);
      }
      const auto earlier = rowOf_.find(model);
      if (earlier != rowOf_.end() && earlier->second->cells != row.cells) {
        return Text::tr("Line %1 describes the same model differently.").arg(earlier->second->line);
      }
    }
    return std::nullopt;
  }

  void planCell(const Model& model, std::size_t index, std::size_t column) {
    if (names_[column].empty() || roles_[column] == ColumnRole::File) return;
    const CsvRow& row = plan_.table.rows[index];
    const std::string_view stored = cellOf(model, roles_[column], names_[column]);
    const std::string& value = roles_[column] == ColumnRole::Label ? labels_[index] : row.cells[column];
    if (stored == value || stored == row.cells[column] || (value.empty() && !options_.blanksErase)) return;
    if (isRespelt(stored, value)) {
      ++plan_.keptSpellings;
      return;
    }
    try {
      plan_.edits.push_back(setField(std::span(&model.id, 1), names_[column], value).front());
    } catch (const UsageError& error) {
      throw errorAt(file_, row.line, Text::tr("%1: %2").arg(names_[column]).arg(error.what()));
    }
  }

  /// This table's columns come first, so that an export has them in its order.
  void rememberColumns() {
    std::vector<std::string> columns = names_;
    std::erase(columns, "");
    for (const std::string& column : info_.catalogueColumns) {
      if (std::ranges::find(names_, column) == names_.end()) columns.push_back(column);
    }
    if (columns != info_.catalogueColumns) {
      plan_.edits.push_back(
          {attribute::collection, std::string(attribute::catalogueColumns), packList(columns)});
    }
    if (const std::string& key = names_[plan_.keyColumn]; key != info_.catalogueKey) {
      plan_.edits.push_back({attribute::collection, std::string(attribute::catalogueKey), key});
    }
  }

  const CollectionInfo& info_;
  const std::filesystem::path& file_;
  const CatalogueOptions& options_;
  ModelFinder finder_;
  CatalogueImport plan_;
  std::vector<std::string> names_;
  std::vector<ColumnRole> roles_;
  /// For each row, if there is a class column.
  std::vector<std::string> labels_;
  std::map<const Model*, const CsvRow*> rowOf_;
};

}  // namespace

CatalogueImport planCatalogueImport(const Collection& collection, const std::filesystem::path& file,
                                    const CatalogueOptions& options) {
  return Planner(collection, file, options).run();
}

}  // namespace likeness
