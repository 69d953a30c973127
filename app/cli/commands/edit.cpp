#include <set>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"
#include "core/library/names.h"

namespace likeness::cli {
namespace {

/// Those that --model names and that pass --where; either may be absent.
std::vector<ModelId> chosenModels(const Collection& collection, const Arguments& arguments) {
  std::set<std::size_t> named;
  for (const std::string& name : arguments.values("--model")) {
    const auto row = rowNamed(collection, name);
    if (!row) throw Error(Text::tr("%1 is not a model of the collection.").arg(name));
    named.insert(*row);
  }
  std::vector<ModelId> models;
  for (const std::size_t row : rowsWhere(collection, filterOf(arguments))) {
    if (named.empty() || named.contains(row)) models.push_back(collection.model(row).id);
  }
  return models;
}

Edits editsOf(const Arguments& arguments, std::span<const ModelId> models) {
  Edits edits;
  for (const std::string& assignment : arguments.values("--set")) {
    const std::size_t sign = assignment.find('=');
    if (sign == std::string::npos)
      throw UsageError(Text::tr("--set takes FIELD=VALUE, not \"%1\".").arg(assignment));
    std::ranges::move(setField(models, assignment.substr(0, sign), assignment.substr(sign + 1)),
                      std::back_inserter(edits));
  }
  return edits;
}

/// "unit" and "up" are fields like any other, but "unit=cm" was hardly meant as an excavation's layer.
void warnOfMistakenFields(const Arguments& arguments) {
  for (const std::string& assignment : arguments.values("--set")) {
    const std::size_t sign = assignment.find('=');
    const std::string field = folded(assignment.substr(0, sign));
    const std::string value = assignment.substr(sign + 1);
    const bool meansUnit = (field == "unit" || field == "units") && parseUnit(value);
    if (!meansUnit && !((field == "up" || field == "axis") && parseUpAxis(value))) continue;
    warn(Text::tr(
             "--set %1 fills a field of the catalogue. To change how models are measured, use --set '%2'.")
             .arg(assignment)
             .arg((meansUnit ? "model unit=" : "up axis=") + value));
  }
}

Output runEdit(const Arguments& arguments, const Progress& progress) {
  // An empty shell variable must not turn a filter into "every model".
  const bool narrowed =
      arguments.has("--model") || std::ranges::any_of(arguments.values("--where"), [](const auto& text) {
        return !QByteArrayView(text).trimmed().empty();
      });
  if (narrowed == arguments.has("--all"))
    throw UsageError(Text::tr("Choose models with --model or --where, or else --all."));
  editsOf(arguments, {});  // Wrong usage shows before any indexing.
  warnOfMistakenFields(arguments);

  Library library = openLibrary(arguments);
  UpdateOptions options = beforeSearching();
  options.details = needsDetails(filterOf(arguments));
  const std::vector<ModelId> models =
      chosenModels(*currentCollection(library, arguments, options, progress), arguments);
  std::set<ModelId> changed;
  for (const Edit& edit : library.apply(editsOf(arguments, models))) changed.insert(edit.model);
  return {{{"models", static_cast<qint64>(models.size())}, {"changed", static_cast<qint64>(changed.size())}},
          lineOf(Text::tr("Models changed: %1 of the %2 chosen.").arg(changed.size()).arg(models.size()))};
}

Command editCommand() {
  return {
      .name = "edit",
      .summary = Text::tr("Set the class, fields, notes, unit or up axis of some models."),
      .details = Text::tr("All the changes are made, or none. The mesh files are never touched."),
      .options = withFolderOptions(
          {{.name = "--set",
            .value = "FIELD=VALUE",
            .help = Text::tr(
                "\"class\", \"notes\", \"model unit\", \"up axis\" or any field. No value erases it."),
            .required = true,
            .repeats = true},
           {.name = "--model", .value = "FILE", .help = Text::tr("A model to change."), .repeats = true},
           whereOption(),
           {.name = "--all", .help = Text::tr("Change every model.")}}),
      .examples = {{"pottery --model a.obj --set class=Hydria --set 'notes=Handle restored'",
                    Text::tr("Describe one.")},
                   {"pottery --where folder=2019 --set 'model unit=mm'",
                    Text::tr("Give a subfolder its unit.")}},
      .run = runEdit,
  };
}

const Registration editRegistration(editCommand);

}  // namespace
}  // namespace likeness::cli
