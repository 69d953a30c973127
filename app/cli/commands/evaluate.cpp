#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/study_options.h"
#include "core/base/error.h"
#include "core/descriptors/descriptor.h"
#include "core/evaluation/copied_queries.h"
#include "core/measures/measure.h"
#include "core/retrieval/duplicates/twins.h"

namespace likeness::cli {
namespace {

/// The items of a list option, where "all" stands for the id of each of `all`.
std::vector<std::string> listOf(const Arguments& arguments, const std::string& option, const auto& all) {
  if (arguments.value(option) != "all") return arguments.list(option);
  std::vector<std::string> ids(all.size());
  std::ranges::transform(all, ids.begin(), [](const auto& item) { return item.id; });
  return ids;
}

Sweep sweepOf(const Arguments& arguments) {
  Sweep sweep{{}, arguments.list("--sweep")};
  const std::size_t equals = sweep.values.empty() ? std::string::npos : sweep.values.front().find('=');
  if (equals == std::string::npos) throw UsageError(Text::tr("Write --sweep as in bins=8,16,32,64."));
  sweep.parameter = sweep.values.front().substr(0, equals);
  sweep.values.front().erase(0, equals + 1);
  return sweep;
}

Study studyOf(const Arguments& arguments, const Library& library) {
  const GridAxes axes{listOf(arguments, "--descriptors", descriptors()),
                      listOf(arguments, "--measures", measures())};
  const std::string paper = arguments.value("--study");
  Study study = paper == "gregor"    ? gregorStudy(axes)
                : paper == "goodall" ? goodallStudy(axes)
                : axes != GridAxes() ? gridStudy(axes)
                                     : Study();

  std::vector<std::string> methods = arguments.values("--method");
  if (methods.empty() && study.grid == GridAxes()) methods = {"default"};
  for (const std::string& text : methods) study.methods.push_back(methodOf(text, library, arguments));
  if (!paper.empty() && !methods.empty()) {
    std::erase(study.dataTables, "results");
    study.tables.emplace_back("results");
  }

  study.rerank = arguments.has("--rerank");
  if (arguments.has("--normalize")) study.normalization = parseNormalization(arguments.value("--normalize"));
  study.tiles.quantile = static_cast<float>(arguments.number("--quantile", 0.01, 1));
  study.topCount = arguments.integer("-k", 1);
  if (arguments.has("--sweep")) {
    study.sweep = sweepOf(arguments);
    study.tables.emplace_back("sweep");
  }
  return withChoices(std::move(study), arguments);
}

/// The library's own labels, with a warning if the file that they came from names models that are not there.
std::vector<std::string> ownLabels(const Collection& collection) {
  const CollectionInfo& info = collection.info();
  try {
    if (!info.labelSource.file.empty()) readLabels(info.folder / info.labelSource.file, collection.paths());
  } catch (const Error& error) {
    warn(Text::tr("The library's labels are used as they were. %1").arg(error.what()));
  }
  return collection.labels();
}

std::size_t warnOfCopies(const Benchmark& benchmark, const Progress& progress) {
  const std::size_t copied = copiedQueries(benchmark, progress);
  if (copied > 0) {
    warn(Text::tr("%1 of the %2 queries have an exact copy in their class, which raises the scores. "
                  "\"likeness-cli duplicates\" lists them.")
             .arg(copied)
             .arg(benchmark.labels.queries().size()));
  }
  return copied;
}

/// The subjects of a study, and what the report says of them.
struct Subjects {
  std::vector<Subject> all;
  std::vector<std::filesystem::path> labelFiles;
  std::vector<std::string> labelOrigins;
  double copied = 0;

  /// With no `labelFile`, the labels are the library's.
  void add(const std::shared_ptr<const Collection>& collection, const std::string& labelFile,
           Protocol protocol, const Arguments& arguments, const Progress& progress) {
    const CollectionInfo& info = collection->info();
    const std::string& adopted = info.labelSource.file;
    const bool own = labelFile.empty();
    labelFiles.emplace_back(own ? (info.folder / adopted).string() : labelFile);
    labelOrigins.push_back(!own ? labelFile : adopted.empty() ? "library" : "library (" + adopted + ")");

    const std::vector<std::string> paths = collection->paths();
    Labels labels = atChosenLevel(own ? ownLabels(*collection) : readLabels(labelFile, paths), arguments);
    requireQueries(labels);
    std::string name = info.folder.filename().string();
    if (name == "all" || std::ranges::count(all, name, &Subject::name) > 0) name = info.folder.string();
    all.push_back({name, paths, {collection, std::move(labels), protocol}});
    copied += warnOfCopies(all.back().benchmark, progress);
  }
};

Output runEvaluate(const Arguments& arguments, const Progress& progress) {
  std::vector<Library> libraries = {openLibrary(arguments)};
  const Study study = studyOf(arguments, libraries.front());
  if (arguments.has("--output")) outputFile(arguments, "--output", libraries.front());
  for (const std::string& folder : arguments.values("--with")) libraries.emplace_back(folder);

  const std::vector<std::string>& labelFiles = arguments.values("--labels");
  if (!labelFiles.empty() && labelFiles.size() != libraries.size())
    throw UsageError(Text::tr("Give --labels once for each folder, or not at all."));

  UpdateOptions update{.extractors = extractorsOf(study), .details = false};
  update.extractors.push_back(invariantsExtractor());
  Subjects subjects;
  for (std::size_t i = 0; i < libraries.size(); ++i) {
    subjects.add(currentCollection(libraries[i], arguments, update, progress),
                 labelFiles.empty() ? "" : labelFiles[i], study.protocol, arguments, progress);
  }

  Report report = runStudy(study, subjects.all, progress);
  report.facts.emplace_back("labels", fmt::to_string(fmt::join(subjects.labelOrigins, " + ")));
  if (subjects.copied > 0) report.facts.emplace_back("copied_queries", subjects.copied);
  return present(std::move(report), arguments, subjects.labelFiles);
}

Command evaluateCommand() {
  std::vector<std::string> tables;
  for (const TableKind& kind : tableKinds()) tables.emplace_back(kind.id);
  std::vector<Option> own = {
      {.name = "--labels",
       .value = "FILE",
       .help = Text::tr(
           "A .cla file, or a CSV file with \"file\" and \"class\" columns, in place of the library's "
           "labels. Give one for each folder."),
       .repeats = true},
      {.name = "--method",
       .value = "M",
       .help = Text::tr("A method to score, such as default, dsr:l1 or a saved name."),
       .repeats = true},
      {.name = "--descriptors",
       .value = "LIST",
       .help = Text::tr("Score each of these, or \"all\", under each measure.")},
      {.name = "--measures",
       .value = "LIST",
       .help = Text::tr("The measures to pair them with, or \"all\".")},
      {.name = "--study",
       .value = "NAME",
       .help = Text::tr("Rerun a paper. --descriptors and --measures replace its own."),
       .choices = {"gregor", "goodall"}},
      {.name = "--with",
       .value = "FOLDER",
       .help = Text::tr("Score another collection too, and pool the queries."),
       .repeats = true},
      {.name = "--sweep",
       .value = "NAME=LIST",
       .help = Text::tr("Try these values of a parameter, as in bins=8,16,32,64.")},
      {.name = "--quantile",
       .value = "Q",
       .help = Text::tr("How far down the lists the tiles go."),
       .defaultValue = "0.5"},
      {.name = "-k",
       .value = "N",
       .help = Text::tr("The length of the lists whose overlap is measured."),
       .defaultValue = "10"}};
  return {
      .name = "evaluate",
      .summary = Text::tr("Score how well methods find the models of a query's class."),
      .details = Text::tr("Each model of a class with three members or more is a query in turn. Every score "
                          "runs from 0 to 1, and higher is better. Results are kept in the library, so "
                          "asking again is quick."),
      .options = withFolderOptions(withStudyOptions(withMethodOptions(std::move(own)), tables)),
      .examples = {{"pottery", Text::tr("Score the default method on the library's labels.")},
                   {"pottery --method default --method dsr:l1 --tables results,tests",
                    Text::tr("See whether two methods really differ.")},
                   {"psb --study gregor --output gregor.tex",
                    Text::tr("Rerun a paper, and write its tables in LaTeX.")},
                   {"psb --descriptors all --measures l1,chi2 --tables best-fusion",
                    Text::tr("Find the best combination of descriptors.")}},
      .run = runEvaluate};
}

const Registration evaluateRegistration(evaluateCommand);

}  // namespace
}  // namespace likeness::cli
