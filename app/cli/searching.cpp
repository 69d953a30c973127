#include "app/cli/searching.h"

#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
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

std::filesystem::path queryFile(const std::filesystem::path& name, const Library& library,
                                const Arguments& arguments) {
  std::error_code unreachable;
  for (const std::filesystem::path& file : {name, library.folder() / name}) {
    if (is_regular_file(file, unreachable)) return file;
  }
  // The library may know it even though its drive is unplugged.
  if (arguments.has("--no-update") && rowNamed(*library.collection(), name)) return name;
  throw Error(
      Text::tr("There is no file %1, here or in %2.").arg(name.string()).arg(library.folder().string()));
}

Query queryOf(const Collection& collection, const std::filesystem::path& file, const Progress& progress) {
  if (const auto row = rowNamed(collection, file)) return *row;
  return std::make_shared<const Mesh>(readNamedMesh(file, progress).mesh);
}

void requireModels(const Collection& collection) {
  if (collection.size() == 0)
    throw Error(Text::tr("%1 holds no models.").arg(collection.info().folder.string()));
}

SearchResult answerSearch(const Collection& collection, const SavedSearch& search, const Progress& progress,
                          const Examples& further) {
  requireModels(collection);
  const std::vector<bool> admitted = admittedRows(collection, search.filter);
  const SearchOptions options{search.count, [&](std::size_t row) { return admitted[row]; }};
  if (isPictureFile(search.outsideFile)) {
    return searchByDrawing(readOutline(search.outsideFile), collection, options, progress).found;
  }
  std::optional<Query> outside;
  if (!search.outsideFile.empty()) outside = queryOf(collection, search.outsideFile, progress);
  Examples examples = examplesOf(collection, search, outside);
  std::ranges::copy(further.like, std::back_inserter(examples.like));
  std::ranges::copy(further.unlike, std::back_inserter(examples.unlike));
  return searchByExamples(Ranker(search.method, collection, progress), examples, options);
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
