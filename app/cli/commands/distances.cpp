#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/output_files.h"
#include "core/formats/matrix_files.h"
#include "core/measures/prepared_vectors.h"

namespace likeness::cli {
namespace {

/// Up to here, a set against itself is computed whole, so that symmetry can halve the work.
constexpr Eigen::Index largestWholeMatrix = 10'000;

void writeDistances(const std::filesystem::path& path, const Measure& measure, const Matrix& queries,
                    const Matrix& collection, const Progress& progress) {
  const PreparedVectors prepared(measure, collection);
  const bool sameShape = queries.rows() == collection.rows() && queries.cols() == collection.cols();
  if (sameShape && queries.rows() <= largestWholeMatrix && queries == collection) {
    return writeNpy(path, prepared.allPairs(progress));
  }

  // A band is written while it is still in the cache. Fewer than 256 rows would not repay a pass over B.
  const std::size_t bandHeight = 256 * (1 + 2048 / (prepared.size() + 1));
  Stage stage(progress, Text::tr("Comparing"), queries.rows());
  writeNpy(path, queries.rows(), prepared.size(), [&](std::size_t first) {
    const std::size_t count = std::min(bandHeight, queries.rows() - first);
    Matrix band = prepared.distances(queries.middleRows(first, count), progress.quiet());
    stage.advance(count);
    return band;
  });
}

Output runDistances(const Arguments& arguments, const Progress& progress) {
  const Measure measure = measureById(arguments.value("--measure"));
  refuseTextName(arguments.path("--output"));
  const Matrix queries = readNpy(arguments.path("A"));
  const Matrix collection = readNpy(arguments.path("B"));
  refuseToReplace(arguments.path("--output"), std::array{arguments.path("A"), arguments.path("B")});
  if (!appliesTo(measure, collection.cols())) {
    warn(Text::tr("%1 compares proportions, so it cannot tell single numbers apart.").arg(measure.id));
  }
  writeDistances(arguments.path("--output"), measure, queries, collection, progress);

  const Text summary = Text::tr("Wrote %1 × %2 distances to %3.");
  const std::string output = arguments.value("--output");
  return {.json = {{"measure", QString::fromStdString(measure.id)},
                   {"rows", static_cast<qint64>(queries.rows())},
                   {"columns", static_cast<qint64>(collection.rows())},
                   {"output", QString::fromStdString(output)}},
          .text = summary.arg(queries.rows()).arg(collection.rows()).arg(printable(output)).str() + '\n'};
}

Command distancesCommand() {
  return {
      .name = "distances",
      .summary = Text::tr("Measure the distance from each vector of one NumPy file to each of another."),
      .details =
          Text::tr("Each file holds one vector a row. Row i of the result, which is float32, holds the "
                   "distances from row i of A to every row of B."),
      .options = {{.name = "A", .help = Text::tr("The queries, as a .npy file.")},
                  {.name = "B", .help = Text::tr("The collection, as a .npy file.")},
                  {.name = "--measure",
                   .value = "ID",
                   .help = Text::tr("Such as l1, l0.6 or chi2. \"likeness-cli methods\" lists them."),
                   .required = true},
                  {.name = "--output",
                   .value = "FILE",
                   .help = Text::tr("The .npy file to write."),
                   .required = true}},
      .examples = {{"new.npy known.npy --measure jsd --output d.npy",
                    Text::tr("Compare new histograms with known ones.")}},
      .run = runDistances,
  };
}

const Registration distancesRegistration(distancesCommand);

}  // namespace
}  // namespace likeness::cli
