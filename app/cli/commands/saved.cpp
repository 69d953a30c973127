#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/searching.h"
#include "core/base/error.h"
#include "core/library/saved_methods.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

template <class Saved>
Saved named(const std::map<std::string, Saved>& all, const std::string& name) {
  const auto found = all.find(name);
  if (found == all.end()) throw Error(Text::tr("Nothing of that kind is saved as \"%1\".").arg(name));
  return found->second;
}

Output runNamedSearch(Library& library, const Arguments& arguments, const Progress& progress) {
  const SavedSearch search = named(savedSearches(library), arguments.value("--run"));
  const bool onlyFilters = search.examples.empty() && search.outsideFile.empty();
  const auto collection = currentCollection(
      library, arguments,
      {.extractors = extractorsOf(search.method), .details = onlyFilters || needsDetails(search.filter)},
      progress);
  if (onlyFilters) return listOutput(*collection, rowsWhere(*collection, search.filter));
  return searchOutput(*collection, search.method, answerSearch(*collection, search, progress));
}

Output overview(const Library& library) {
  Table table{.columns = {{"kind", Text::tr("Kind").str()},
                          {"name", Text::tr("Name").str()},
                          {"method", Text::tr("Method").str()}}};
  const auto add = [&](QJsonObject& json, const Text& kind, const std::string& name, const Method& method) {
    table.rows.push_back({kind.str(), name, methodName(method)});
    json[QString::fromStdString(name)] = QString::fromStdString(methodName(method));
  };
  QJsonObject methods;
  QJsonObject searches;
  for (const auto& [name, method] : savedMethods(library)) add(methods, Text::tr("Method"), name, method);
  for (const auto& [name, search] : savedSearches(library))
    add(searches, Text::tr("Search"), name, search.method);
  return {{{"methods", methods}, {"searches", searches}},
          table.rows.empty() ? lineOf(Text::tr("Nothing is saved.")) : tableText(table)};
}

Output runSaved(const Arguments& arguments, const Progress& progress) {
  Library library = openLibrary(arguments);
  if (arguments.has("--method")) {
    const std::vector<std::string>& words = arguments.values("--method");
    saveMethod(library, words[0], methodOf(words[1], library, arguments));
  }
  if (arguments.has("--remove-method")) {
    named(savedMethods(library), arguments.value("--remove-method"));
    removeMethod(library, arguments.value("--remove-method"));
  }
  if (arguments.has("--remove-search")) {
    named(savedSearches(library), arguments.value("--remove-search"));
    removeSearch(library, arguments.value("--remove-search"));
  }
  return arguments.has("--run") ? runNamedSearch(library, arguments, progress) : overview(library);
}

Command savedCommand() {
  return {
      .name = "saved",
      .summary = Text::tr("List, add, run or remove saved methods and searches."),
      .details = Text::tr("A saved method's name serves wherever a method does. \"search --save\" and the "
                          "window save searches."),
      .options = withFolderOptions(withMethodOptions(
          {{.name = "--method", .value = "NAME M", .help = Text::tr("Save the method M as NAME.")},
           {.name = "--run",
            .value = "NAME",
            .help = Text::tr("Run a saved search on the collection as it is now.")},
           {.name = "--remove-method", .value = "NAME", .help = Text::tr("Forget a saved method.")},
           {.name = "--remove-search", .value = "NAME", .help = Text::tr("Forget a saved search.")}})),
      .examples = {{"pottery --method outline 'sil:l1+dbf:l1' --rerank", Text::tr("Name a method.")}},
      .run = runSaved,
  };
}

const Registration savedRegistration(savedCommand);

}  // namespace
}  // namespace likeness::cli
