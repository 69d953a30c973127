#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"
#include "core/base/untranslated.h"
#include "core/formats/csv.h"
#include "core/library/duplicate_review.h"

namespace likeness::cli {
namespace {

QJsonObject jsonOf(const Collection& collection, const DuplicateGroup& group) {
  const auto pathOf = [&](std::size_t row) { return QString::fromStdString(collection.model(row).path); };
  QJsonArray files{pathOf(group.original)};
  QJsonArray copies;
  for (const auto& [rows, difference] : group.copies) {
    files.append(pathOf(rows.second));
    copies.append(QJsonObject{{"file", pathOf(rows.second)},
                              {"of", pathOf(rows.first)},
                              {"moved", difference.moved},
                              {"rotated", difference.rotated},
                              {"rescaled", difference.rescaled},
                              {"mirrored", difference.mirrored},
                              {"decimated", difference.decimated},
                              {"scale", jsonNumber(difference.scale)},
                              {"triangleShare", jsonNumber(difference.triangleShare)},
                              {"deviation", jsonNumber(difference.deviation)}});
  }
  return {{"files", files}, {"copies", copies}};
}

void applyVerdicts(const Arguments& arguments, Library& library, const Collection& collection) {
  std::vector<ModelId> named;
  for (const std::string& name : arguments.values("--not-duplicate")) {
    const std::optional<std::size_t> row = rowNamed(collection, name);
    if (!row) throw Error(Text::tr("%1 is not a model of %2.").arg(name).arg(library.folder().string()));
    named.push_back(collection.model(*row).id);
  }
  if (arguments.has("--forget")) unmarkAllNotDuplicates(library);
  for (std::size_t i = 0; i + 1 < named.size(); i += 2)
    markNotDuplicate(library, named[i], {&named[i + 1], 1});
}

Output runDuplicates(const Arguments& arguments, const Progress& progress) {
  Library library = openLibrary(arguments);
  const std::filesystem::path csv = arguments.has("--csv") ? outputFile(arguments, "--csv", library) : "";
  const auto collection = currentCollection(
      library, arguments, {.extractors = {invariantsExtractor()}, .details = false}, progress);
  applyVerdicts(arguments, library, *collection);
  const DuplicateReview review = reviewDuplicates(library, *collection, progress);
  if (review.dismissedPairs > 0) {
    note(Text::tr("Pairs marked \"not a duplicate\": %1. --forget clears the marks.")
             .arg(review.dismissedPairs));
  }

  Table table = duplicatesTable(*collection, review.groups);
  if (!csv.empty()) {
    const Untranslated forPrograms;
    writeCsv(csv, duplicatesTable(*collection, review.groups));
  }
  QJsonArray groups;
  for (const DuplicateGroup& group : review.groups) groups.append(jsonOf(*collection, group));
  table.note = copyTolerance().str();
  return {.json = {{"groups", groups}},
          .text = groups.empty() ? Text::tr("No duplicates.").str() + '\n' : tableText(table)};
}

Command duplicatesCommand() {
  return {
      .name = "duplicates",
      .summary = Text::tr("List the groups of models that have the same geometry."),
      .details =
          Text::tr(
              "A copy may have been re-exported, reordered, moved, rotated, rescaled, mirrored or decimated. "
              "%1 Each group starts with its most detailed file. No file is changed or deleted.")
              .arg(copyTolerance()),
      .options = withFolderOptions(
          {{.name = "--not-duplicate",
            .value = "A B",
            .help = Text::tr("Remember that these two models are different objects."),
            .repeats = true},
           {.name = "--forget", .help = Text::tr("Clear all earlier \"not a duplicate\" marks.")},
           {.name = "--csv", .value = "FILE", .help = Text::tr("Also write the groups as a spreadsheet.")}}),
      .examples = {{"pottery", Text::tr("Every group, and how its copies differ.")},
                   {"pottery --not-duplicate cast1.obj cast2.obj",
                    Text::tr("Keep two casts from one mould apart.")}},
      .run = runDuplicates,
  };
}

const Registration duplicatesRegistration(duplicatesCommand);

}  // namespace
}  // namespace likeness::cli
