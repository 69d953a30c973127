#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/searching.h"
#include "core/base/error.h"
#include "core/base/untranslated.h"
#include "core/formats/csv.h"
#include "core/library/duplicate_review.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

/// A suggestion, and the file that it is for.
struct Line {
  std::string file;
  std::string label;
  Suggestion suggestion;
};

void checkUsage(const Arguments& arguments) {
  const auto given = [&](std::initializer_list<const char*> names) {
    return std::ranges::count_if(names, [&](const char* name) { return arguments.has(name); });
  };
  if (given({"QUERY", "--accept", "--misfiled", "--accuracy"}) > 1)
    throw UsageError(Text::tr("Give only one of QUERY, --accept, --misfiled and --accuracy."));
  if (given({"--accuracy"}) > 0 && given({"--where", "--min-confidence", "--csv"}) > 0)
    throw UsageError(Text::tr("--accuracy takes no --where, --min-confidence or --csv."));
  if (given({"QUERY", "--where"}) > 1) throw UsageError(Text::tr("Give QUERY or --where, not both."));
}

Output accuracyOutput(const ClassifierAccuracy& counts) {
  Table table{.columns = {{"what", Text::tr("With its class hidden").str()},
                          {"models", Text::tr("Models").str(), 0},
                          {"of", Text::tr("Of").str(), 0},
                          {"percent", "%", 1}},
              .note = Text::tr("Copies of a model have no say in its class.").str()};
  QJsonObject json{{"models", static_cast<qint64>(counts.models)}};
  const auto add = [&](const char* key, const Text& what, double count, double of) {
    json[key] = count;
    table.rows.push_back({what.str(), count, of, of > 0 ? Cell(100 * count / of) : Cell()});
  };
  add("right", Text::tr("The suggestion is right"), counts.right, counts.models);
  add("nearestRight", Text::tr("The nearest neighbour is right"), counts.nearestRight, counts.models);
  add("confident", Text::tr("The suggestion is confident"), counts.confident, counts.models);
  add("confidentAndRight", Text::tr("A confident one is right"), counts.confidentAndRight, counts.confident);
  return {json, tableText(table)};
}

QJsonObject jsonOf(const Collection& collection, const Line& line) {
  QJsonArray support;
  for (const Match& match : line.suggestion.support) {
    support.append(QJsonObject{{"file", QString::fromStdString(collection.model(match.row).path)},
                               {"similarity", jsonNumber(match.similarity)}});
  }
  return {{"file", QString::fromStdString(line.file)},
          {"class", QString::fromStdString(line.label)},
          {"suggested", QString::fromStdString(line.suggestion.label)},
          {"confidence", jsonNumber(line.suggestion.confidence)},
          {"confident", line.suggestion.confident},
          {"support", support}};
}

Table tableOf(const Collection& collection, std::span<const Line> lines) {
  Table table{.columns = {{"file", Text::tr("File").str()},
                          {"class", Text::tr("Class").str()},
                          {"suggested", Text::tr("Suggested").str()},
                          {"percent", Text::tr("Confidence %").str(), 0},
                          {"confident", Text::tr("Confident").str()},
                          {"nearest", Text::tr("Most like").str()}}};
  for (const auto& [file, label, suggestion] : lines) {
    table.rows.push_back({file, label, suggestion.label, std::floor(100.0 * suggestion.confidence),
                          suggestion.confident ? Text::tr("yes").str() : "",
                          collection.model(suggestion.support.front().row).path});
  }
  return table;
}

Output runClassify(const Arguments& arguments, const Progress& progress) {
  checkUsage(arguments);
  const double least = arguments.number("--min-confidence", 0, 100) / 100;
  if (least > 0 && least < 0.01)
    throw UsageError(Text::tr("--min-confidence is a percentage: write 90, not 0.9."));
  const Filter filter = filterOf(arguments);
  Library library = openLibrary(arguments);
  const Method method = methodOf(arguments.value("--method"), library, arguments);
  const std::filesystem::path csv = arguments.has("--csv") ? outputFile(arguments, "--csv", library) : "";
  const std::filesystem::path file =
      arguments.has("QUERY") ? queryFile(arguments.path("QUERY"), library, arguments) : "";

  const auto collection = currentCollection(
      library, arguments, {.extractors = extractorsOf(method), .details = needsDetails(filter)}, progress);
  requireModels(*collection);
  const std::vector<bool> admitted = admittedRows(*collection, filter);
  const std::vector<std::string> labels = collection->labels();
  if (std::ranges::all_of(labels, &std::string::empty)) {
    throw Error(
        Text::tr("No model has a class to learn from. \"likeness-cli map\" suggests groups, and "
                 "\"likeness-cli edit\" sets classes."));
  }
  Ranker ranker(method, *collection, progress);
  if (file.empty()) ranker = ranker.withNeighbours(*collection, progress);
  if (arguments.has("--accuracy")) {
    const DuplicateReview review = reviewDuplicates(library, *collection, progress);
    return accuracyOutput(Classifier(ranker, labels, review.groups).leaveOneOut(progress));
  }

  const Classifier classifier(ranker, labels);
  std::vector<Line> lines;
  std::vector<Proposal> accepted;
  const auto list = [&](std::optional<std::size_t> row, const Suggestion& suggestion) {
    if (suggestion.confidence < least || (row && !admitted[*row])) return;
    lines.push_back(
        {row ? collection->model(*row).path : file.string(), row ? labels[*row] : "", suggestion});
    if (row && arguments.has("--accept") && (suggestion.confident || arguments.has("--min-confidence")))
      accepted.push_back({*row, suggestion});
  };
  if (file.empty()) {
    for (const auto& [row, suggestion] :
         arguments.has("--misfiled") ? classifier.misfiled(progress) : classifier.unlabelled(progress))
      list(row, suggestion);
  } else {
    const Query query = queryOf(*collection, file, progress);
    for (const Suggestion& suggestion : classifier.suggest(query)) list(memberOf(query), suggestion);
  }

  Table table = tableOf(*collection, lines);
  if (!csv.empty()) {
    const Untranslated forPrograms;
    writeCsv(csv, tableOf(*collection, lines));
  }
  if (!accepted.empty()) library.apply(acceptProposals(*collection, accepted));
  if (arguments.has("--accept")) table.note = Text::tr("Accepted: %1.").arg(accepted.size()).str();
  QJsonArray suggestions;
  for (const Line& line : lines) suggestions.append(jsonOf(*collection, line));
  const Text none =
      arguments.has("--misfiled") ? Text::tr("No model looks misfiled.") : Text::tr("No suggestions.");
  return {{{"suggestions", suggestions}, {"accepted", static_cast<qint64>(accepted.size())}},
          lines.empty() ? lineOf(none) : tableText(table)};
}

Command classifyCommand() {
  return {
      .name = "classify",
      .summary = Text::tr("Suggest classes, and list the models that look misfiled."),
      .details = Text::tr("A model's labelled neighbours vote on its class. Its own label and those of its "
                          "copies have no vote. Nothing changes unless --accept is given."),
      .options = withFolderOptions(withMethodOptions(
          {{.name = "QUERY",
            .help = Text::tr("A mesh file, looked for here and then in FOLDER."),
            .defaultValue = Text::tr("every model with no class").str()},
           {.name = "--accept",
            .help = Text::tr("Give the confident suggestions to the models with no class.")},
           {.name = "--misfiled",
            .help = Text::tr("List the models that seem to be of another class than their own.")},
           {.name = "--accuracy",
            .help = Text::tr("Hide each label in turn, and count how many are recovered.")},
           {.name = "--min-confidence",
            .value = "PERCENT",
            .help = Text::tr("Leave out weaker suggestions. --accept then takes all the rest."),
            .defaultValue = "0"},
           whereOption(),
           methodOption(),
           {.name = "--csv",
            .value = "FILE",
            .help = Text::tr("Also write the suggestions as a spreadsheet.")}})),
      .examples = {{"pottery new.ply", Text::tr("The likeliest classes of a new scan.")},
                   {"pottery --accept --where folder=2019", Text::tr("Classify one year's finds.")}},
      .run = runClassify,
  };
}

const Registration classifyRegistration(classifyCommand);

}  // namespace
}  // namespace likeness::cli
