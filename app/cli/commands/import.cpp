#include <QJsonArray>
#include <set>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"
#include "core/library/catalogue.h"
#include "core/library/feature_files.h"

namespace likeness::cli {
namespace {

constexpr std::size_t previewRows = 8;
constexpr std::size_t mostListed = 50;

std::string previewText(const CatalogueImport& plan) {
  Table table;
  for (const std::string& header : plan.table.header) table.columns.push_back({header});
  for (const CsvRow& row : plan.table.rows | std::views::take(previewRows)) {
    table.rows.emplace_back(row.cells.begin(), row.cells.end());
  }
  return tableText(table) + '\n';
}

Output catalogueOutput(const CatalogueImport& plan, bool preview) {
  std::set<ModelId> changed;
  for (const Edit& edit : plan.edits) {
    if (edit.model > 0) changed.insert(edit.model);
  }
  const std::size_t matched = plan.models.size() - plan.unmatched.size();
  const std::string& key = plan.table.header[plan.keyColumn];

  Output output;
  if (preview) output.text = previewText(plan);
  output.text += lineOf(Text::tr("Rows that name a model in the column \"%1\": %2 of %3.")
                            .arg(key)
                            .arg(matched)
                            .arg(plan.models.size()));
  output.text +=
      lineOf((preview ? Text::tr("Models that would change: %1.") : Text::tr("Models changed: %1."))
                 .arg(changed.size()));
  QJsonArray unmatched;
  for (const auto& row : plan.unmatched) {
    unmatched.append(QJsonObject{{"line", static_cast<qint64>(row.line)},
                                 {"key", QString::fromStdString(row.key)},
                                 {"reason", QString::fromStdString(row.reason)}});
  }
  output.json = {{"key", QString::fromStdString(key)},
                 {"matched", static_cast<qint64>(matched)},
                 {"changed", static_cast<qint64>(changed.size())},
                 {"unmatched", unmatched}};
  return output;
}

Output importCatalogue(Library& library, const Collection& collection, const Arguments& arguments) {
  const CatalogueImport plan = planCatalogueImport(
      collection, arguments.path("--catalogue"), {arguments.value("--key"), arguments.has("--blanks-erase")});
  const bool preview = arguments.has("--preview");
  const auto sharesReason = [&](const auto& row) { return row.reason == plan.unmatched.front().reason; };
  if (!preview && !plan.unmatched.empty() && plan.unmatched.size() == plan.models.size() &&
      std::ranges::all_of(plan.unmatched, sharesReason)) {
    const Text message = Text::tr(
        "Nothing was imported from %1. Line %2, \"%3\": %4 --key COLUMN says which column names the models.");
    const auto& [line, key, reason] = plan.unmatched.front();
    throw Error(message.arg(arguments.value("--catalogue")).arg(line).arg(key).arg(reason));
  }
  for (const auto& row : plan.unmatched | std::views::take(mostListed)) {
    warn(Text::tr("Line %1, \"%2\": %3").arg(row.line).arg(row.key).arg(row.reason));
  }
  if (plan.unmatched.size() > mostListed) {
    warn(Text::tr("Further rows that were left out: %1. --json lists them.")
             .arg(plan.unmatched.size() - mostListed));
  }
  if (plan.keptSpellings > 0) {
    note(Text::tr("Numbers that lost only zeros, as in 007 or 1.10, and keep their spelling: %1.")
             .arg(plan.keptSpellings));
  }
  if (!preview && plan.unmatched.size() == plan.models.size()) {
    throw Error(
        Text::tr("No row of %1 names a model, so nothing was imported.").arg(arguments.value("--catalogue")));
  }
  if (!preview) library.apply(plan.edits);
  return catalogueOutput(plan, preview);
}

Output importVectors(Library& library, const Collection& collection, const Arguments& arguments) {
  const std::string& name = arguments.values("--features")[0];
  const FeatureImport imported = importFeatureFile(
      library, collection, name, arguments.values("--features")[1], arguments.path("--ids"));
  QJsonArray unmatched;
  for (const std::string& id : imported.unmatched) unmatched.append(QString::fromStdString(id));
  if (!unmatched.empty()) {
    warn(Text::tr("Rows that name no model: %1, such as %2.")
             .arg(unmatched.size())
             .arg(imported.unmatched.front()));
  }
  const Text summary = Text::tr("Imported %1 vectors of %2 values. Use them in a method such as %3:cosine.");
  return {{{"name", QString::fromStdString(name)},
           {"models", static_cast<qint64>(collection.size())},
           {"length", static_cast<qint64>(imported.length)},
           {"unmatched", unmatched}},
          lineOf(summary.arg(collection.size()).arg(imported.length).arg(name))};
}

Output runImport(const Arguments& arguments, const Progress& progress) {
  const bool catalogue = arguments.has("--catalogue");
  if (catalogue == arguments.has("--features"))
    throw UsageError(Text::tr("Give either --catalogue or --features."));
  if (catalogue && arguments.has("--ids")) throw UsageError(Text::tr("--ids goes with --features."));
  for (const char* option : {"--key", "--preview", "--blanks-erase"}) {
    if (!catalogue && arguments.has(option))
      throw UsageError(Text::tr("%1 goes with --catalogue.").arg(option));
  }
  Library library = openLibrary(arguments);
  const auto collection = currentCollection(library, arguments, beforeSearching(), progress);
  return (catalogue ? importCatalogue : importVectors)(library, *collection, arguments);
}

Command importCommand() {
  return {
      .name = "import",
      .summary =
          Text::tr("Bring in a catalogue from a spreadsheet, or feature vectors from another program."),
      .details = Text::tr(
          "A catalogue may have any columns. \"class\", \"notes\", \"model unit\" and \"up axis\" set "
          "those, and the others become fields. Rows that name no model are listed."),
      .options = withFolderOptions(
          {{.name = "--catalogue",
            .value = "FILE",
            .help = Text::tr("A CSV file, as a spreadsheet saves it, or a .cla file of classes.")},
           {.name = "--key",
            .value = "COLUMN",
            .help = Text::tr("The column that names the models, if the guess is wrong.")},
           {.name = "--preview", .help = Text::tr("Show what would happen, and change nothing.")},
           {.name = "--blanks-erase", .help = Text::tr("Let an empty cell erase what the library holds.")},
           {.name = "--features",
            .value = "NAME FILE",
            .help = Text::tr("Vectors in a .npy or CSV file, one a row, to become the descriptor NAME.")},
           {.name = "--ids",
            .value = "FILE",
            .help =
                Text::tr("The rows' files, one a line. A CSV may name them in its first column instead.")}}),
      .examples = {{"pottery --catalogue finds.csv --preview", Text::tr("See how a spreadsheet fits.")},
                   {"pottery --features clip clip.npy --ids ids.txt", Text::tr("Add a neural embedding.")}},
      .run = runImport,
  };
}

const Registration importRegistration(importCommand);

}  // namespace
}  // namespace likeness::cli
