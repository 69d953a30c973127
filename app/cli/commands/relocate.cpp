#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/index_output.h"
#include "core/base/error.h"
#include "core/library/location.h"

namespace likeness::cli {
namespace {

Output runRelocate(const Arguments& arguments, const Progress& progress) {
  if (arguments.has("--library")) {
    throw UsageError(
        Text::tr("A library that --library names needs no relocating: just give the new FOLDER."));
  }
  const std::filesystem::path folder = arguments.path("FOLDER");
  const auto former = arguments.has("--from") ? arguments.path("--from") : formerFolderOf(folder);
  if (former) {
    if (const auto setAside = relocateLibrary(*former, folder)) {
      note(Text::tr("The library that the folder had got meanwhile is now %1.").arg(setAside->string()));
    }
    note(Text::tr("The folder now has the library of %1.").arg(former->string()));
  } else if (std::error_code unreachable; exists(libraryInFolder(folder), unreachable)) {
    note(Text::tr("The library is kept in the folder, and has moved with it."));
  } else {
    throw Error(
        Text::tr("No library of a vanished folder lists the files in %1. Name its former place with --from.")
            .arg(folder.string()));
  }

  Library library(folder);
  const UpdateReport report =
      arguments.has("--no-update") ? UpdateReport() : library.update(beforeSearching(), progress);
  const auto collection = library.collection();
  reportUpdate(report, *collection);
  return indexOutput(library, *collection, report);
}

Command relocateCommand() {
  return {
      .name = "relocate",
      .summary = Text::tr("Give a folder that was moved or renamed its library back."),
      .details =
          Text::tr("Classes, fields, notes and saved work all come along, and no shape is described again."),
      .options = withFolderOptions(
          {{.name = "--from",
            .value = "OLD",
            .help = Text::tr("Where it was. By default, Likeness looks among its libraries.")}}),
      .examples = {{"/media/archive/scans --from ~/scans",
                    Text::tr("After moving a collection to another drive.")}},
      .run = runRelocate,
  };
}

const Registration relocateRegistration(relocateCommand);

}  // namespace
}  // namespace likeness::cli
