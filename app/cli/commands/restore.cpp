#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "core/base/error.h"
#include "core/library/location.h"

namespace likeness::cli {
namespace {

Output runRestore(const Arguments& arguments, const Progress& /*progress*/) {
  const std::filesystem::path folder = arguments.path("FOLDER");
  if (!is_directory(folder)) throw Error(Text::tr("There is no folder %1.").arg(folder.string()));
  const std::filesystem::path file =
      arguments.has("--library") ? arguments.path("--library") : libraryOf(folder);
  const auto replaced = restoreLibrary(arguments.path("BACKUP"), file);

  Output output{{{"library", QString::fromStdString(file)}},
                lineOf(Text::tr("Restored %1.").arg(file.string()))};
  if (replaced) {
    output.json["replaced"] = QString::fromStdString(*replaced);
    output.text += lineOf(Text::tr("What was there is now %1.").arg(replaced->string()));
  }
  return output;
}

Command restoreCommand() {
  return {
      .name = "restore",
      .summary = Text::tr("Put a backup in the place of a folder's library."),
      .details = Text::tr(
          "Close the collection in the window first. The present library, even a damaged one, is set "
          "aside and not deleted."),
      .options = withFolderOptions({{.name = "BACKUP", .help = Text::tr("A file that \"backup\" wrote.")}}),
      .examples = {{"pottery pottery-june.likeness", Text::tr("Go back to June's state.")}},
      .run = runRestore,
  };
}

const Registration restoreRegistration(restoreCommand);

}  // namespace
}  // namespace likeness::cli
