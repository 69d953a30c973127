#include "app/cli/folder_options.h"
#include "app/cli/index_output.h"

namespace likeness::cli {
namespace {

Output runMerge(const Arguments& arguments, const Progress& progress) {
  const std::vector<std::string>& names = arguments.values("SHARD");
  const std::vector<std::filesystem::path> shards(names.begin(), names.end());
  Library library = openLibrary(arguments);
  const UpdateReport report = library.merge(shards, progress);
  const auto collection = library.collection();
  reportUpdate(report, *collection);
  prepareSearch(*collection, progress);
  return indexOutput(library, *collection, report);
}

Command mergeCommand() {
  return {
      .name = "merge",
      .summary = Text::tr("Join the partial libraries of \"index --shard\" into a folder's library."),
      .details = Text::tr(
          "It needs every shard, finished and made from the files that FOLDER holds now, so it looks "
          "at FOLDER even with --no-update. It is safe to run again, and keeps all that the library "
          "holds already."),
      .options =
          withFolderOptions({{.name = "SHARD", .help = Text::tr("The partial libraries."), .repeats = true}}),
      .examples = {{"scans part*.shard", Text::tr("Join what a cluster has indexed.")}},
      .run = runMerge,
  };
}

const Registration mergeRegistration(mergeCommand);

}  // namespace
}  // namespace likeness::cli
