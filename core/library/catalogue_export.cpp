#include <algorithm>

#include "core/library/catalogue.h"
#include "core/library/catalogue_layout.h"
#include "core/library/real_size.h"

namespace likeness {
namespace {

using Models = std::vector<const Model*>;

bool hasEntries(const Model& model) {
  return !model.label.empty() || !model.notes.empty() || !model.fields.empty() || model.chosenUnit ||
         model.chosenUp;
}

/// Whether importing the table again would find each model by that column.
bool identifies(const Collection& collection, const Models& models, const std::string& column) {
  ModelFinder finder(collection);
  return std::ranges::all_of(models, [&](const Model* model) {
    return finder.find(column, std::string(cellOf(*model, ColumnRole::Field, column))) == Models{model};
  });
}

std::string headerOf(ColumnRole role) {
  return std::string(reservedColumns[static_cast<std::size_t>(role)]);
}

void appendColumn(Table& table, const Models& models, const std::string& header, ColumnRole role) {
  table.columns.push_back({header});
  for (std::size_t row = 0; row < models.size(); ++row) {
    table.rows[row].emplace_back(std::string(cellOf(*models[row], role, header)));
  }
}

/// Single precision has about seven digits, and more would only show its rounding.
double rounded(double value) {
  return parseNumber(fmt::format("{:.7g}", value)).value_or(value);
}

void appendSizes(Table& table, const Models& models) {
  for (const Dimension dimension : allDimensions) {
    table.columns.push_back({fmt::format("measured {}", dimensionId(dimension))});
    for (std::size_t row = 0; row < models.size(); ++row) {
      const std::optional<double> size = sizeOf(*models[row], dimension);
      Cell& cell = table.rows[row].emplace_back();
      if (size) cell = rounded(*size);
    }
  }
  table.columns.push_back({"measured in"});
  for (std::size_t row = 0; row < models.size(); ++row) {
    table.rows[row].emplace_back(models[row]->metresPerUnit ? "m" : "unknown");
  }
}

void appendModels(Table& table, const Collection& collection, const Models& models) {
  for (const ColumnRole role : {ColumnRole::File, ColumnRole::Label})
    appendColumn(table, models, headerOf(role), role);
  for (const std::string& field : collection.info().fieldNames)
    appendColumn(table, models, field, ColumnRole::Field);
  appendColumn(table, models, headerOf(ColumnRole::Notes), ColumnRole::Notes);
  if (std::ranges::any_of(models, [](const Model* model) { return model->summary.has_value(); })) {
    appendSizes(table, models);
  }
}

}  // namespace

Table catalogueTable(const Collection& collection) {
  const CollectionInfo& info = collection.info();
  Models models;
  for (const Model& model : collection.models()) models.push_back(&model);
  for (const Model& model : info.absent) {
    if (hasEntries(model)) models.push_back(&model);
  }

  std::vector<std::string> headers = info.catalogueColumns;
  const auto lacks = [&](ColumnRole role) { return std::ranges::count(rolesOf(headers, info), role) == 0; };
  const auto isUsed = [&](ColumnRole role) {
    return std::ranges::any_of(models, [&](const Model* model) { return !cellOf(*model, role, {}).empty(); });
  };
  if (headers.empty()) headers = {headerOf(ColumnRole::File), headerOf(ColumnRole::Label)};
  if (lacks(ColumnRole::File) && !identifies(collection, models, info.catalogueKey)) {
    headers.push_back(headerOf(ColumnRole::File));
  }
  for (const std::string& field : info.fieldNames) {
    if (std::ranges::find(headers, field) == headers.end()) headers.push_back(field);
  }
  for (const ColumnRole role : {ColumnRole::Label, ColumnRole::Notes, ColumnRole::Unit, ColumnRole::Up}) {
    if (lacks(role) && isUsed(role)) headers.push_back(headerOf(role));
  }

  Table table{.id = "catalogue"};
  table.rows.resize(models.size());
  const std::vector<ColumnRole> roles = rolesOf(headers, info);
  for (std::size_t column = 0; column < headers.size(); ++column)
    appendColumn(table, models, headers[column], roles[column]);
  return table;
}

Table modelTable(const Collection& collection, std::span<const std::size_t> rows) {
  Models models;
  for (const std::size_t row : rows) models.push_back(&collection.model(row));
  Table table{.id = "models"};
  table.rows.resize(rows.size());
  appendModels(table, collection, models);
  return table;
}

Table resultTable(const Collection& collection, std::span<const Match> matches) {
  Table table{.id = "results", .columns = {{"rank", {}, 0}, {"distance"}, {"similarity"}}};
  Models models;
  for (const Match& match : matches) {
    models.push_back(&collection.model(match.row));
    table.rows.push_back(
        {static_cast<double>(models.size()), rounded(match.distance), rounded(match.similarity)});
  }
  appendModels(table, collection, models);
  return table;
}

}  // namespace likeness
