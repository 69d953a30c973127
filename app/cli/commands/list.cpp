#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/searching.h"
#include "core/library/catalogue.h"

namespace likeness::cli {
namespace {

Output facetOutput(const Collection& collection, const std::string& field, const Filter& filter) {
  Table table{.columns = {{field}, {"count", Text::tr("Models").str(), 0}}};
  QJsonArray values;
  for (const auto& [value, count] : facetOf(collection, field, admittedRows(collection, filter))) {
    if (count == 0) continue;
    table.rows.push_back({value, static_cast<double>(count)});
    values.append(
        QJsonObject{{"value", QString::fromStdString(value)}, {"count", static_cast<qint64>(count)}});
  }
  return {{{"values", values}}, tableText(table)};
}

Output runList(const Arguments& arguments, const Progress& progress) {
  Library library = openLibrary(arguments);
  const auto csv = arguments.has("--csv") ? outputFile(arguments, "--csv", library) : std::filesystem::path();
  UpdateOptions options = beforeSearching();
  options.details = true;
  const auto collection = currentCollection(library, arguments, options, progress);
  const Filter filter = filterOf(arguments);
  const std::vector<std::size_t> rows = rowsWhere(*collection, filter);
  if (!csv.empty()) writeCsv(csv, modelTable(*collection, rows));
  return arguments.has("--count") ? facetOutput(*collection, arguments.value("--count"), filter)
                                  : listOutput(*collection, rows);
}

Command listCommand() {
  return {
      .name = "list",
      .summary = Text::tr("List models with their classes, fields and sizes."),
      .options = withFolderOptions(
          {whereOption(),
           {.name = "--count",
            .value = "FIELD",
            .help = Text::tr("Count the models with each value instead.")},
           {.name = "--csv", .value = "FILE", .help = Text::tr("Also write the models to this file.")}}),
      .examples = {{"pottery --where class=Amphora --where 'height>40cm'", Text::tr("The tall amphorae.")},
                   {"pottery --where Greek --count class",
                    Text::tr("How many Greek vessels each class has.")}},
      .run = runList,
  };
}

const Registration listRegistration(listCommand);

}  // namespace
}  // namespace likeness::cli
