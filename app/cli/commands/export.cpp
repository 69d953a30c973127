#include <QJsonDocument>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/output_files.h"
#include "core/base/error.h"
#include "core/formats/matrix_files.h"
#include "core/formats/write_file.h"
#include "core/library/catalogue.h"
#include "core/library/feature_files.h"
#include "core/library/label_files.h"
#include "core/library/user_data.h"
#include "core/retrieval/ranker.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

namespace fs = std::filesystem;

Output written(const fs::path& file, qint64 rows, qint64 columns) {
  const Text summary =
      Text::tr("Wrote %1 rows of %2 columns to %3.").arg(rows).arg(columns).arg(file.string());
  return {{{"rows", rows}, {"columns", columns}, {"output", QString::fromStdString(file)}}, lineOf(summary)};
}

std::string idsText(const Collection& collection, std::span<const std::size_t> rows) {
  std::string text;
  for (const std::size_t row : rows) {
    const Model& model = collection.model(row);
    if (model.path.find_first_of("\r\n") != std::string::npos) {
      throw Error(
          Text::tr("The name of %1 holds a line break, so it cannot be listed. Rename it.").arg(model.path));
    }
    text += model.path + '\n';
  }
  return text;
}

Output exportArray(Library& library, const Arguments& arguments, const Progress& progress) {
  const fs::path output = outputFile(arguments, "--output", library);
  const fs::path ids = arguments.has("--ids") ? outputFile(arguments, "--ids", library) : fs::path();
  if (!ids.empty() && absolute(ids).lexically_normal() == absolute(output).lexically_normal()) {
    throw UsageError(Text::tr("--output and --ids name the same file."));
  }
  const bool isMatrix = arguments.has("--matrix");
  if (isMatrix) refuseTextName(output);
  const Method method = isMatrix ? methodOf(arguments.value("--matrix"), library, arguments)
                                 : Method{.terms = {parseDescriptor(arguments.value("--features"))}};
  const auto collection =
      currentCollection(library, arguments, {.extractors = extractorsOf(method), .details = false}, progress);
  if (collection->size() == 0) throw Error(Text::tr("%1 holds no models.").arg(library.folder().string()));

  const bool reordered = arguments.has("--order");
  const std::vector<std::size_t> rows =
      reordered ? rowsInOrderOf(arguments.path("--order"), *collection) : rowsWhere(*collection, {});
  const std::string names = ids.empty() ? std::string() : idsText(*collection, rows);
  Matrix array = isMatrix ? Ranker(method, *collection, progress).matrix(progress)
                          : featureMatrix(method.terms.front(), *collection, progress);
  if (reordered) array = Matrix(array(rows, rows));
  isMatrix ? writeDistanceMatrix(output, array) : writeFeatureFile(output, *collection, array);
  if (!ids.empty()) writeFile(ids, names);
  return written(output, array.rows(), array.cols());
}

Output runExport(const Arguments& arguments, const Progress& progress) {
  constexpr std::array kinds{"--matrix", "--features", "--catalogue", "--user-data"};
  if (std::ranges::count_if(kinds, [&](const char* kind) { return arguments.has(kind); }) != 1) {
    throw UsageError(Text::tr("Give one of --matrix, --features, --catalogue and --user-data."));
  }
  if (arguments.has("--order") && !arguments.has("--matrix"))
    throw UsageError(Text::tr("--order goes with --matrix."));
  Library library = openLibrary(arguments);
  if (arguments.has("--matrix") || arguments.has("--features"))
    return exportArray(library, arguments, progress);

  if (arguments.has("--ids")) throw UsageError(Text::tr("--ids goes with --matrix or --features."));
  const fs::path output = outputFile(arguments, "--output", library);
  const auto collection = currentCollection(library, arguments, beforeSearching(), progress);
  if (arguments.has("--catalogue")) {
    const Table table = catalogueTable(*collection);
    writeCsv(output, table);
    return written(output, std::ssize(table.rows), std::ssize(table.columns));
  }
  writeFile(output, QJsonDocument(userData(library)).toJson());
  return {{{"output", QString::fromStdString(output)}}, lineOf(Text::tr("Wrote %1.").arg(output.string()))};
}

Command exportCommand() {
  return {
      .name = "export",
      .summary = Text::tr("Write distances, feature vectors, the catalogue or all that you typed to a file."),
      .details =
          Text::tr("Arrays are float32 in C order, with a row for each model in order of path. Row i of a "
                   "matrix holds the distances that \"search\" ranks by for query i."),
      .options = withFolderOptions(withMethodOptions(
          {{.name = "--matrix",
            .value = "M",
            .help =
                Text::tr("A method's distances, as .npy, or as bare values if the name ends in .matrix.")},
           {.name = "--order",
            .value = "FILE",
            .help = Text::tr("Put the matrix in the order of this .cla, as the Princeton Shape Benchmark's "
                             "tools expect.")},
           {.name = "--features",
            .value = "DESCRIPTOR",
            .help =
                Text::tr("A descriptor's vectors, as .npy, or as text if the name ends in .csv or .tsv.")},
           {.name = "--catalogue", .help = Text::tr("Classes, fields and notes, as CSV for a spreadsheet.")},
           {.name = "--user-data", .help = Text::tr("All entries, settings and saved work, as JSON.")},
           {.name = "--output", .value = "FILE", .help = Text::tr("The file to write."), .required = true},
           {.name = "--ids",
            .value = "FILE",
            .help = Text::tr("Also list the rows' files here, one a line.")}})),
      .examples = {{"pottery --matrix default --output d.npy --ids ids.txt",
                    Text::tr("The distance from every model to every other.")},
                   {"pottery --catalogue --output catalogue.csv",
                    Text::tr("The catalogue, to edit and import again.")}},
      .run = runExport,
  };
}

const Registration exportRegistration(exportCommand);

}  // namespace
}  // namespace likeness::cli
