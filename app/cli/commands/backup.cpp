#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"
#include "core/library/location.h"

namespace likeness::cli {
namespace {

Output runBackup(const Arguments& arguments, const Progress& /*progress*/) {
  // Opening would make an empty library, whose copy could replace a good backup.
  const std::filesystem::path folder = arguments.path("FOLDER");
  if (arguments.has("--library") ? !exists(arguments.path("--library")) : !hasLibrary(folder)) {
    throw Error(Text::tr("There is no library for %1.").arg(folder.string()));
  }
  const Library library = openLibrary(arguments);
  const std::filesystem::path copy = outputFile(arguments, "--output", library);
  library.backUp(copy);

  return {{{"output", QString::fromStdString(copy)}, {"library", QString::fromStdString(library.file())}},
          lineOf(Text::tr("Wrote %1.").arg(copy.string()))};
}

Command backupCommand() {
  return {
      .name = "backup",
      .summary = Text::tr("Copy a folder's library, safely even while it is in use."),
      .details =
          Text::tr("The library is copied as it is, without a look at FOLDER. The copy is a library itself, "
                   "which --library opens. The meshes are not in it."),
      .options = withFolderOptions(
          {{.name = "--output", .value = "FILE", .help = Text::tr("The copy to write."), .required = true}}),
      .examples = {{"pottery --output pottery-june.likeness", Text::tr("Keep today's state.")}},
      .run = runBackup,
  };
}

const Registration backupRegistration(backupCommand);

}  // namespace
}  // namespace likeness::cli
