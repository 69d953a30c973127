#include "app/cli/folder_options.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/formats/label_file.h"
#include "core/library/details.h"
#include "core/library/location.h"
#include "core/library/names.h"
#include "core/library/saved_methods.h"
#include "core/retrieval/ranker.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {

namespace fs = std::filesystem;

std::vector<Option> withFolderOptions(std::vector<Option> own) {
  own.insert(own.begin(), {.name = "FOLDER", .help = Text::tr("The collection: a folder of mesh files.")});
  own.push_back({.name = "--library",
                 .value = "FILE",
                 .help = Text::tr("Keep the library in this file instead of the usual place.")});
  own.push_back(
      {.name = "--no-update", .help = Text::tr("Use the library as it is, without a look at FOLDER.")});
  return own;
}

std::vector<Option> withMethodOptions(std::vector<Option> own) {
  own.push_back({.name = "--normalize",
                 .value = "HOW",
                 .help = Text::tr("How a method's terms are put on one scale; alpha unless the method says."),
                 .choices = {normalizationIds.begin(), normalizationIds.end()}});
  own.push_back({.name = "--rerank", .help = Text::tr("Re-rank on the collection's neighbour graph.")});
  return own;
}

Option methodOption() {
  return {.name = "--method",
          .value = "M",
          .help = Text::tr("A saved name, or terms joined by +, as in shape+vox:l0.6."),
          .defaultValue = "default"};
}

Option whereOption() {
  return {.name = "--where",
          .value = "FILTER",
          .help = Text::tr("Only models for which this holds: field=value, field!=value, field~text, "
                           "field<number, field>number or free text."),
          .repeats = true};
}

Filter filterOf(const Arguments& arguments) {
  Filter filter;
  std::ranges::transform(arguments.values("--where"), std::back_inserter(filter), parseCondition);
  return filter;
}

Library openLibrary(const Arguments& arguments) {
  const fs::path folder = arguments.path("FOLDER");
  if (arguments.has("--library")) return Library(folder, arguments.path("--library"));

  std::error_code unreachable;
  const bool isNew = !exists(libraryInDataFolder(folder), unreachable);
  Library library(folder);
  if (!isNew || library.isKeptInFolder()) return library;
  if (exists(libraryInFolder(folder), unreachable)) {
    note(Text::tr("The folder's own library is read-only, so changes go to a copy: %1.")
             .arg(library.file().string()));
  } else if (const auto former = formerFolderOf(library.folder())) {
    note(Text::tr(
             "This folder looks like %1, which is gone. \"likeness-cli relocate\" brings that library here.")
             .arg(former->string()));
  }
  return library;
}

Method methodOf(const std::string& text, const Library& library, const Arguments& arguments) {
  Method method = resolveMethod(library, text);
  if (arguments.has("--normalize")) method.normalization = parseNormalization(arguments.value("--normalize"));
  if (arguments.has("--rerank")) method.rerank = true;
  return method;
}

std::shared_ptr<const Collection> currentCollection(Library& library, const Arguments& arguments,
                                                    const UpdateOptions& options, const Progress& progress,
                                                    Snapshot snapshot) {
  if (!arguments.has("--no-update")) {
    const UpdateReport report = library.update(options, progress);
    auto collection = library.collection(snapshot);
    reportUpdate(report, *collection);
    return collection;
  }
  auto collection = library.collection(snapshot);
  if (collection->size() == 0) warn(Text::tr("The library has no models, and --no-update adds none."));
  const auto lacksDetails = [](const Model& model) { return !model.summary; };
  if (!options.details || std::ranges::none_of(collection->models(), lacksDetails)) return collection;

  std::vector<Extractor> extractors = options.extractors;
  extractors.push_back(detailsExtractor());
  collection->require(extractors, progress);
  return library.collection();
}

void prepareSearch(const Collection& collection, const Progress& progress) {
  if (collection.isLarge()) std::ignore = Ranker(defaultMethod(), collection, progress);
}

UpdateOptions beforeSearching() {
  return {.extractors = extractorsOf(defaultMethod()), .details = false};
}

std::optional<std::size_t> rowNamed(const Collection& collection, const fs::path& name) {
  std::error_code unreachable;
  const auto row = collection.rowOfFile(name);
  return row || is_regular_file(name, unreachable) ? row
                                                   : collection.rowOfFile(collection.info().folder / name);
}

std::vector<std::size_t> rowsWhere(const Collection& collection, const Filter& filter) {
  const std::vector<bool> admitted = admittedRows(collection, filter);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < admitted.size(); ++row) {
    if (admitted[row]) rows.push_back(row);
  }
  return rows;
}

void reportUpdate(const UpdateReport& report, const Collection& collection) {
  for (const std::string& notice : report.notices) note(Text::tr("%1").arg(notice));
  for (const SkippedFile& file : collection.info().skipped) {
    warn(Text::tr("Skipped %1: %2").arg(file.path).arg(file.reason));
  }
}

fs::path outputFile(const Arguments& arguments, const std::string& option, const Library& library) {
  fs::path file = arguments.path(option);
  std::error_code absent;
  const fs::path target = weakly_canonical(file, absent);
  const bool holdsLabels = isCla(target) || (folded(target.filename().native()) == "labels.csv" &&
                                             target.parent_path() == library.folder());
  const bool isOriginal =
      isMeshFile(file) || holdsLabels || equivalent(file, library.folder() / "labels.csv", absent);
  if (equivalent(file, library.file(), absent) || (isOriginal && exists(file, absent))) {
    throw UsageError(Text::tr("%1 would replace %2. Choose another name.").arg(option).arg(file.string()));
  }
  return file;
}

}  // namespace likeness::cli
