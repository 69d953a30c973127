#include "app/cli/folder_options.h"
#include "app/cli/searching.h"
#include "core/base/error.h"
#include "core/drawings/silhouette_feature.h"
#include "core/library/catalogue.h"
#include "core/pictures/picture_file.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

namespace fs = std::filesystem;

/// Adds the models that an option names to `models`, and returns the meshes that are from outside.
std::vector<Query> addExamples(const std::string& option, std::vector<ModelId>& models,
                               const Library& library, const Collection& collection,
                               const Arguments& arguments, const Progress& progress) {
  std::vector<Query> outside;
  for (const std::string& name : arguments.values(option)) {
    const Query query = queryOf(collection, queryFile(name, library, arguments), progress);
    if (const auto row = memberOf(query)) {
      models.push_back(collection.model(*row).id);
    } else if (arguments.has("--save")) {
      throw UsageError(
          Text::tr("%1 is not in the collection, so --save cannot keep it as an example.").arg(name));
    } else {
      outside.push_back(query);
    }
  }
  return outside;
}

Output runSearch(const Arguments& arguments, const Progress& progress) {
  SavedSearch search{.filter = filterOf(arguments),
                     .count = static_cast<std::size_t>(arguments.integer("-k", 1))};
  Library library = openLibrary(arguments);
  search.method = methodOf(arguments.value("--method"), library, arguments);
  const fs::path file = queryFile(arguments.path("QUERY"), library, arguments);
  const bool byPicture = isPictureFile(file);
  if (byPicture && (search.method != defaultMethod() || arguments.has("--save") || arguments.has("--like") ||
                    arguments.has("--unlike"))) {
    throw UsageError(
        Text::tr("A picture is matched by its outline alone, and such a search cannot be saved. Give only "
                 "-k, --where and --csv with it."));
  }
  const fs::path csv = arguments.has("--csv") ? outputFile(arguments, "--csv", library) : fs::path();

  const auto collection = currentCollection(
      library, arguments,
      {.extractors = byPicture ? std::vector{silhouettesExtractor()} : extractorsOf(search.method),
       .details = needsDetails(search.filter) || !csv.empty()},
      progress, search.filter.empty() && csv.empty() ? Snapshot::FilesAndClasses : Snapshot::Whole);
  if (const auto row = rowNamed(*collection, file)) {
    search.examples = {collection->model(*row).id};
  } else {
    search.outsideFile = absolute(file);
  }
  const Examples outside{
      addExamples("--like", search.examples, library, *collection, arguments, progress),
      addExamples("--unlike", search.counterExamples, library, *collection, arguments, progress)};
  const SearchResult result = answerSearch(*collection, search, progress, outside);
  if (!csv.empty()) writeCsv(csv, resultTable(*collection, result.matches));
  if (arguments.has("--save")) saveSearch(library, arguments.value("--save"), search);
  Output output = searchOutput(*collection, search.method, result);
  if (byPicture) output.json["method"] = "outline";
  return output;
}

Command searchCommand() {
  return {
      .name = "search",
      .summary = Text::tr("Find the models that look most like a given one."),
      .details =
          Text::tr("Matching is of whole objects, in any pose and at any size, and ignores colour. A model "
                   "of the collection is left out of its own results. Filters apply before the list is cut."),
      .options = withFolderOptions(withMethodOptions(
          {{.name = "QUERY",
            .help = Text::tr("A mesh file or a picture, looked for here and then in FOLDER.")},
           {.name = "--like",
            .value = "FILE",
            .help = Text::tr("Another example of what to find."),
            .repeats = true},
           {.name = "--unlike",
            .value = "FILE",
            .help = Text::tr("An example of what not to find."),
            .repeats = true},
           {.name = "-k", .value = "N", .help = Text::tr("How many to list."), .defaultValue = "10"},
           methodOption(),
           whereOption(),
           {.name = "--csv",
            .value = "FILE",
            .help = Text::tr("Also write the results, with fields and sizes.")},
           {.name = "--save", .value = "NAME", .help = Text::tr("Keep this search in the library.")}})),
      .examples = {{"pottery 'Hydria 12.obj'", Text::tr("The ten most like one of the collection.")},
                   {"pottery new.ply -k 5 --where Greek --where 'height>30cm'",
                    Text::tr("Tall Greek vessels that resemble a new scan.")},
                   {"pottery section.png", Text::tr("Those with the outline of a drawing or a photograph.")},
                   {"pottery a.obj --like b.obj --unlike c.obj",
                    Text::tr("More like the first two, and not like the third.")}},
      .run = runSearch,
  };
}

const Registration searchRegistration(searchCommand);

}  // namespace
}  // namespace likeness::cli
