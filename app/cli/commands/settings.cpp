#include <fmt/ranges.h>

#include <QJsonArray>

#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"

namespace likeness::cli {
namespace {

Edits editsOf(const Arguments& arguments) {
  Edits edits;
  if (arguments.has("--unit")) {
    const std::optional<Unit> unit = parseUnit(arguments.value("--unit"));
    if (!unit) throw UsageError(Text::tr("\"%1\" is not a unit.").arg(arguments.value("--unit")));
    edits = setCollectionUnit(*unit);
  }
  if (arguments.has("--up")) {
    const std::optional<UpAxis> up = parseUpAxis(arguments.value("--up"));
    if (!up && arguments.value("--up") != "guess") {
      throw UsageError(Text::tr("\"%1\" is not an axis.").arg(arguments.value("--up")));
    }
    edits.push_back(setCollectionUp(up).front());
  }
  return edits;
}

Output runSettings(const Arguments& arguments, const Progress& /*progress*/) {
  const Edits edits = editsOf(arguments);
  Library library = openLibrary(arguments);
  if (!edits.empty()) library.apply(edits);
  if (arguments.has("--keep-in-folder")) library.keepInFolder();

  const auto collection = library.collection();
  const CollectionInfo& info = collection->info();
  Output output;
  const auto add = [&](const char* key, const Text& line, std::string_view value) {
    output.json[key] = QString::fromUtf8(value);
    output.text += lineOf(line.arg(value));
  };
  const auto addList = [&](const char* key, const Text& line, const std::vector<std::string>& values) {
    QJsonArray array;
    for (const std::string& value : values) array.append(QString::fromStdString(value));
    output.json[key] = array;
    if (!values.empty()) output.text += lineOf(line.arg(fmt::to_string(fmt::join(values, ", "))));
  };
  add("library", Text::tr("Library:  %1"), library.file().string());
  add("unit", Text::tr("Unit:     %1"), unitSymbol(info.unit));
  add("up", Text::tr("Up axis:  %1"), info.chosenUp ? upAxisId(*info.chosenUp) : "guess");
  addList("excluded", Text::tr("Excluded: %1"), info.excluded);
  addList("fields", Text::tr("Fields:   %1"), info.fieldNames);
  addList("features", Text::tr("Features: %1"), info.importedFeatures);
  return output;
}

Command settingsCommand() {
  return {
      .name = "settings",
      .summary = Text::tr("Show or change a collection's unit, up axis and library file."),
      .details = Text::tr("It reads no meshes. \"edit\" sets the unit or up axis of single models."),
      .options = withFolderOptions(
          {{.name = "--unit",
            .value = "UNIT",
            .help = Text::tr("For files that declare none: um, mm, cm, dm, m, in, ft or unknown.")},
           {.name = "--up",
            .value = "AXIS",
            .help = Text::tr("x, y, z, -x, -y, -z, or guess for each model.")},
           {.name = "--keep-in-folder",
            .help = Text::tr("Move the library into FOLDER, where a colleague's Likeness will find it.")}}),
      .examples = {{"scans --unit mm --up z", Text::tr("Say how the scanner measures.")}},
      .run = runSettings,
  };
}

const Registration settingsRegistration(settingsCommand);

}  // namespace
}  // namespace likeness::cli
