#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/library/sample_collection.h"

namespace likeness::cli {
namespace {

Output runSample(const Arguments& arguments, const Progress& progress) {
  const int count = arguments.integer("--count", 1, 10'000'000);
  const SampleOptions options{
      .seed = static_cast<std::uint64_t>(arguments.integer("--seed", 0)),
      .triangles = static_cast<std::size_t>(arguments.integer("--triangles", 1, 50'000'000)),
      .randomPose = arguments.has("--random-pose")};
  const std::string folder = arguments.value("FOLDER");
  writeSampleCollection(folder, progress, count, options);
  return {{{"folder", QString::fromStdString(folder)}, {"synthetic", true}},
          lineOf(Text::tr("The synthetic collection is in %1.").arg(folder))};
}

Command sampleCommand() {
  return {
      .name = "sample",
      .summary = Text::tr("Generate a collection of synthetic artefacts to try things on."),
      .details =
          Text::tr("It writes meshes into class folders, with a catalogue. None depicts a real object. Run "
                   "on the same folder again, it keeps the models that are there and adds up to --count."),
      .options = {{.name = "FOLDER", .help = Text::tr("A new or empty folder.")},
                  {.name = "--count",
                   .value = "N",
                   .help = Text::tr("How many models."),
                   .defaultValue = std::to_string(sampleCollectionSize)},
                  {.name = "--triangles",
                   .value = "N",
                   .help = Text::tr("Roughly how many triangles each has."),
                   .defaultValue = std::to_string(SampleOptions().triangles)},
                  {.name = "--seed",
                   .value = "N",
                   .help = Text::tr("Another seed gives other shapes."),
                   .defaultValue = "1"},
                  {.name = "--random-pose", .help = Text::tr("Turn, move and rescale each at random.")}},
      .examples = {{"demo", Text::tr("The collection that the window offers.")}},
      .run = runSample,
  };
}

const Registration sampleRegistration(sampleCommand);

}  // namespace
}  // namespace likeness::cli
