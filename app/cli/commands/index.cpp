#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/index_output.h"
#include "core/base/error.h"
#include "core/descriptors/descriptor.h"
#include "core/library/location.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

std::vector<Extractor> requestedExtractors(const Arguments& arguments) {
  std::vector<Extractor> extractors = extractorsOf(defaultMethod());
  for (const std::string& item : arguments.list("--descriptors")) {
    if (item == "all") {
      for (const Descriptor& each : descriptors()) extractors.push_back(each.extractor());
    } else if (item != shapeTermId) {
      const TermSpec term = parseDescriptor(item);
      extractors.push_back(descriptor(term.descriptor).extractor(term.parameters));
    }
  }
  return extractors;
}

bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// A pattern as seen from the folder. The shell completes paths from the working directory or from the root.
std::string patternWithin(const std::filesystem::path& folder, const std::string& typed) {
  std::filesystem::path path = std::filesystem::path(typed).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  std::error_code absent;
  if (!path.has_parent_path() ||
      (path.is_relative() && exists(folder / path, absent) && *path.begin() != ".."))
    return typed;

  const std::filesystem::path whole = canonicalFolder(path.parent_path()) / path.filename();
  const bool fromOutside =
      path.is_absolute() || *path.begin() == ".." || !liesIn(canonicalFolder("."), folder);
  if (fromOutside && liesIn(whole.parent_path(), folder)) return whole.lexically_relative(folder);
  if (path.is_absolute() || typed.find_first_of("*?[") == std::string::npos) {
    warn(Text::tr("--exclude %1 names nothing in %2.").arg(typed).arg(folder.string()));
  }
  return typed;
}

Output runIndex(const Arguments& arguments, const Progress& progress) {
  UpdateOptions options{.extractors = requestedExtractors(arguments),
                        .retrySkipped = arguments.has("--retry")};
  if (arguments.has("--shard")) options.shard = parseShard(arguments.value("--shard"));
  for (const char* option : {"--shard", "--exclude", "--retry", "--rebuild"}) {
    if (arguments.has(option) && arguments.has("--no-update")) {
      throw UsageError(Text::tr("%1 and --no-update cannot be used together.").arg(option));
    }
  }

  const std::filesystem::path folder = arguments.path("FOLDER");
  Library library = options.shard && !arguments.has("--library")
                        ? Library(folder, libraryOfShard(folder, *options.shard))
                        : openLibrary(arguments);
  if (arguments.has("--exclude")) {
    std::vector<std::string> patterns = arguments.values("--exclude");
    for (std::string& pattern : patterns) pattern = patternWithin(library.folder(), pattern);
    library.apply(setExcluded(patterns));
  }
  if (arguments.has("--rebuild")) library.clearCache();

  const UpdateReport report =
      arguments.has("--no-update") ? UpdateReport() : library.update(options, progress);
  const auto collection = library.collection();
  reportUpdate(report, *collection);
  if (arguments.has("--no-update")) collection->require(options.extractors, progress);
  if (!options.shard) prepareSearch(*collection, progress);
  if (arguments.has("--thumbnails")) collection->requireThumbnails(progress);
  return indexOutput(library, *collection, report);
}

Command indexCommand() {
  return {
      .name = "index",
      .summary = Text::tr("Read a folder's new and changed meshes into its library."),
      .details = Text::tr(
          "Other commands do this themselves, so it is only needed to work ahead. It can be stopped "
          "at any moment, and goes on from there. A file that cannot be read is skipped and listed."),
      .options = withFolderOptions(
          {{.name = "--descriptors",
            .value = "LIST",
            .help = Text::tr("Also extract these, separated by commas, or \"all\".")},
           {.name = "--thumbnails", .help = Text::tr("Also draw the pictures that the window shows.")},
           {.name = "--exclude",
            .value = "PATTERN",
            .help = Text::tr(
                "Pass over this subfolder, file or wildcard pattern from now on. Those given replace "
                "the earlier ones; \"\" clears them."),
            .repeats = true},
           {.name = "--retry",
            .help = Text::tr("Read the skipped files again, even if they have not changed.")},
           {.name = "--rebuild", .help = Text::tr("Compute everything afresh. What you typed stays.")},
           {.name = "--shard",
            .value = "I/N",
            .help = Text::tr("Index only part I of N, into a partial library for \"merge\".")}}),
      .examples = {{"scans --descriptors all", Text::tr("Prepare a collection for any method.")},
                   {"scans --exclude drafts --exclude '*_low.obj'", Text::tr("Leave some files out.")},
                   {"scans --shard 3/8 --library part3.shard", Text::tr("Do an eighth of the work.")}},
      .run = runIndex,
  };
}

const Registration indexRegistration(indexCommand);

}  // namespace
}  // namespace likeness::cli
