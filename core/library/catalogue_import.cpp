#include <QString>
#include <algorithm>
#include <set>

#include "core/formats/label_file.h"
#include "core/formats/text_file.h"
#include "core/library/catalogue.h"
#include "core/library/catalogue_layout.h"
#include "core/library/names.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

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

/// Whether a spreadsheet that took `stored` for a number would have saved it as `cell`.
bool isRespelt(std::string_view stored, std::string_view cell) {
  return cell.size() < stored.size() && parseNumber(cell) && parseNumber(cell) == parseNumber(stored);
}

class Planner {
public:
  Planner(const Collection& collection, const std::filesystem::path& file, const CatalogueOptions& options)
      : info_(collection.info()), file_(file), options_(options), finder_(collection) {}

  CatalogueImport run() {
    plan_.table = readCatalogue(file_, options_.keyColumn, finder_);
    names_ = columnNames(plan_.table, info_, file_);
    options_.keyColumn.empty() ? takeGuessedKey() : takeChosenKey();
    prepareColumns();
    for (std::size_t row = 0; row < plan_.table.rows.size(); ++row) planRow(row);
    if (!rowOf_.empty() && !isCla(file_)) rememberColumns();
    return std::move(plan_);
  }

private:
  void takeChosenKey() {
    const auto column = plan_.table.column(std::array{std::string_view(options_.keyColumn)});
    if (!column) {
      throw Error(
          Text::tr("%1 has no header row with a \"%2\" column.").arg(file_.string()).arg(options_.keyColumn));
    }
    plan_.keyColumn = *column;
  }

  void takeGuessedKey() {
    const std::optional<KeyGuess> guess = guessKey(plan_.table, names_, info_.catalogueKey, finder_);
    if (!guess) {
      throw Error(Text::tr("No column of %1 names any model. One must hold the names of their files.")
                      .arg(file_.string()));
    }
    plan_.keyColumn = guess->column;
    const std::string& key = names_[guess->column];
    if (guess->column != plan_.table.column(fileColumnNames) && !finder_.find({}, key).empty()) {
      throw Error(Text::tr("%1 has no header. Its first row must name the columns.").arg(file_.string()));
    }
    if (!guess->rival) return;
    doubt_ = Text::tr("The columns \"%1\" and \"%2\" name different models. Choose the key column.")
                 .arg(key)
                 .arg(names_[*guess->rival]);
  }

  void prepareColumns() {
    for (std::size_t column = 0; column < names_.size(); ++column) {
      // Where another column is the key, this one is about some other file, such as a photograph.
      if (roleOf(names_[column]) == ColumnRole::File && column != plan_.keyColumn)
        names_[column] += " (other)";
    }
    roles_ = rolesOf(names_, info_);
    for (std::size_t column = 0; column < names_.size(); ++column) {
      if (roles_[column] != ColumnRole::Label) continue;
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
    if (doubt_) return doubt_;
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
      const std::span id(&model.id, 1);
      const bool isLabel = roles_[column] == ColumnRole::Label;
      plan_.edits.push_back((isLabel ? setLabel(id, value) : setField(id, names_[column], value)).front());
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
  /// Why no row is matched until the user has chosen the key.
  std::optional<Text> doubt_;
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
