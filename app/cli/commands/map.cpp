#include "app/cli/console.h"
#include "app/cli/folder_options.h"
#include "app/cli/searching.h"
#include "core/curation/groups.h"
#include "core/formats/csv.h"
#include "core/retrieval/terms.h"

namespace likeness::cli {
namespace {

Output runMap(const Arguments& arguments, const Progress& progress) {
  const auto detail = static_cast<float>(arguments.number("--detail", 0.01, 100));
  Library library = openLibrary(arguments);
  const Method method = methodOf(arguments.value("--method"), library, arguments);
  const std::filesystem::path csv = arguments.has("--csv") ? outputFile(arguments, "--csv", library) : "";
  const auto collection =
      currentCollection(library, arguments, {.extractors = extractorsOf(method), .details = false}, progress);
  requireModels(*collection);

  const Ranker ranker = Ranker(method, *collection, progress).withNeighbours(*collection, progress);
  const std::vector<MapPoint> map = layOutMap(ranker, method, *collection, progress);
  const std::vector<std::size_t> groups = suggestGroups(ranker, detail, progress);
  Table table = mapTable(*collection, map, groups);
  if (!csv.empty()) writeCsv(csv, table);

  Report report{.facts = {{"method", methodName(method)}, {"groups", std::ranges::max(groups) + 1.0}},
                .tables = {table}};
  const std::vector<std::string> labels = collection->labels();
  Cell agreement;
  if (!std::ranges::all_of(labels, &std::string::empty)) {
    const double share = mapAgreement(map, labels);
    agreement = share;
    table.note = Text::tr("%1% of the labelled models lie next to one of their class.")
                     .arg(std::lround(100 * share))
                     .str();
  }
  report.facts.emplace_back("agreement", agreement);
  std::ranges::sort(table.rows, {}, [](const auto& row) { return std::tie(row.front(), row.back()); });
  return {reportJson(report), tableText(table)};
}

Command mapCommand() {
  return {
      .name = "map",
      .summary = Text::tr("Lay out the collection in two dimensions, and suggest groups."),
      .details = Text::tr("Models that lie near each other look alike; long distances say little. The layout "
                          "and the groups come from shape alone, and are the same on every run."),
      .options = withFolderOptions(withMethodOptions(
          {{.name = "--detail",
            .value = "N",
            .help = Text::tr("Above 1 for more and smaller groups, below 1 for fewer."),
            .defaultValue = "1"},
           methodOption(),
           {.name = "--csv", .value = "FILE", .help = Text::tr("Also write the map as a spreadsheet.")}})),
      .examples = {{"pottery --csv map.csv", Text::tr("Places and groups, to plot elsewhere.")}},
      .run = runMap,
  };
}

const Registration mapRegistration(mapCommand);

}  // namespace
}  // namespace likeness::cli
