#include "app/cli/searching.h"

#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/named_mesh.h"
#include "core/base/error.h"
#include "core/base/labels.h"
#include "core/drawings/drawing_search.h"
#include "core/library/columns.h"
#include "core/library/real_size.h"
#include "core/library/user_data.h"
#include "core/pictures/picture_file.h"

namespace likeness::cli {
namespace {

Query queryOf(const Collection& collection, const SavedSearch& search, const Progress& progress) {
  if (search.examples.empty()) {
    return std::make_shared<const Mesh>(readNamedMesh(search.outsideFile, progress).mesh);
  }
  if (search.examples.size() > 1 || !search.counterExamples.empty() || !search.outsideFile.empty()) {
    throw Error(Text::tr("This search has several examples. Open it in the window."));
  }
  if (const auto row = collection.rowOfId(search.examples.front())) return *row;
  throw Error(Text::tr("The model that this search starts from is no longer in the collection."));
}

QJsonObject jsonOf(const Model& model) {
  QJsonObject object = entriesOf(model);
  object["unit"] = model.metresPerUnit ? QJsonValue("m") : QJsonValue();
  for (const Dimension dimension : allDimensions) {
    const std::optional<double> size = sizeOf(model, dimension);
    object[QString::fromUtf8(dimensionId(dimension))] = size ? QJsonValue(*size) : QJsonValue();
  }
  return object;
}

}  // namespace

SearchResult runSearch(const Collection& collection, const SavedSearch& search, const Progress& progress) {
  if (collection.size() == 0)
    throw Error(Text::tr("%1 holds no models.").arg(collection.info().folder.string()));
  const std::vector<bool> admitted = admittedRows(collection, search.filter);
  const SearchOptions options{search.count, [&](std::size_t row) { return admitted[row]; }};
  if (isPictureFile(search.outsideFile)) {
    return searchByDrawing(readOutline(search.outsideFile), collection, options, progress).found;
  }
  const Query query = queryOf(collection, search, progress);
  return Ranker(search.method, collection, progress).search(query, options);
}

Output searchOutput(const Collection& collection, const Method& method, const SearchResult& result) {
  Table table{.columns = {{"rank", Text::tr("Rank").str(), 0},
                          {"similarity", Text::tr("Similarity %").str(), 0},
                          {"distance", Text::tr("Distance").str(), 4},
                          {"class", Text::tr("Class").str()},
                          {"file", Text::tr("File").str()}}};
  QJsonArray results;
  for (const Match& match : result.matches) {
    const Model& model = collection.model(match.row);
    results.append(QJsonObject{{"file", QString::fromStdString(model.path)},
                               {"distance", jsonNumber(match.distance)},
                               {"similarity", jsonNumber(match.similarity)},
                               {"class", QString::fromStdString(model.label)}});
    table.rows.push_back({static_cast<double>(results.size()), 100.0 * match.similarity,
                          double{match.distance}, std::string(leafOf(model.label)), model.path});
  }
  if (result.nothingClose) table.note = Text::tr("Nothing in the collection is close to the query.").str();
  return {.json = {{"method", QString::fromStdString(methodName(method))},
                   {"nothingClose", result.nothingClose},
                   {"results", results}},
          .text = results.empty() ? Text::tr("No model matches.").str() + '\n' : tableText(table)};
}

Output listOutput(const Collection& collection, std::span<const std::size_t> rows) {
  Table table{.columns = {{"file", Text::tr("File").str()},
                          {"class", Text::tr("Class").str()},
                          {"height", dimensionName(Dimension::Height).str()}}};
  for (const std::string& field : collection.info().fieldNames) table.columns.push_back({field});
  QJsonArray models;
  for (const std::size_t row : rows) {
    const Model& model = collection.model(row);
    models.append(jsonOf(model));
    std::vector<Cell>& cells = table.rows.emplace_back(std::vector<Cell>{
        model.path, std::string(leafOf(model.label)), formatSize(model, Dimension::Height)});
    for (const std::string& field : collection.info().fieldNames) {
      cells.emplace_back(std::string(cellOf(model, ColumnRole::Field, field)));
    }
  }
  return {{{"models", models}}, rows.empty() ? Text::tr("No model matches.").str() + '\n' : tableText(table)};
}

}  // namespace likeness::cli
