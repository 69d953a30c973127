// How long the window's event loop is ever kept from its next turn while a full study runs.
//
//     xvfb-run -a stall_benchmark FOLDER
//
// It works the real window on a new library: all descriptors by all measures, then every other view.
// It fails if the study's wall time gap is over three frames.

#include <fmt/core.h>

#include "tests/benchmarks/stall_meter.h"
#include "tests/widgets/study/study_window.h"
#include "widgets/charts/block_image.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/tile_matrix.h"
#include "widgets/evaluate/experiment.h"
#include "widgets/render/compare_view.h"
#include "widgets/render/scene_view.h"

namespace likeness {
namespace {

using namespace stalls;

int run(const QString& folder) {
  test::StudyWindow window(folder);
  const auto idle = [&] { return std::ranges::none_of(window.findChildren<Job*>(), &Job::isRunning); };
  const auto tab = [&](const char* title) { return [&window, title] { window.clickTab(title); }; };
  const auto complete = [&](const char* name) {
    const auto* map = window.filled<Heatmap>(name);
    return map != nullptr && std::ranges::all_of(map->view().table.cells, [](const HeatCell& cell) {
             return cell.value || !cell.applicable;
           });
  };
  printHeadings();
  measure(
      "Opening and indexing", [] {},
      [&] { return !window.state().indexJob().isRunning() && !window.state().isIndexing(); });
  if (!window.state().isOpen()) return 2;
  measure("Opening Evaluate", tab("Evaluate"),
          [&] { return window.shown<QWidget>("gregor") != nullptr || window.says("needs classes"); });
  if (window.says("needs classes")) return 2;
  const double study =
      measure("Full study", [&] { window.click("all"); }, [&] { return complete("grid") && idle(); });
  measure("The same, as kept", [&] { window.findChild<Experiment*>()->run(); }, idle);
  measure("Classes", tab("Classes"), [&] { return complete("classes"); });
  measure("Confusion", tab("Confusion"), [&] { return complete("confusion"); });
  measure("Tier image", tab("Tier image"), [&] { return window.filled<BlockImage>() != nullptr; });
  measure("Queries, with 3-D", tab("Queries"),
          [&] { return !window.shown<CompareView>()->sceneView().scene().panes.empty(); });
  measure("Fusion", tab("Fusion"), [&] { return complete("fusions"); });
  measure("Correlate", tab("Correlate"), [&] { return window.filled<TileMatrix>() != nullptr && idle(); });
  return study <= limitMilliseconds ? 0 : 1;
}

}  // namespace
}  // namespace likeness

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: stall_benchmark FOLDER\n");
    return 2;
  }
  const QTemporaryDir home;
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) qputenv(variable, home.path().toUtf8());
  const likeness::stalls::TimedApplication application(argc, argv);
  return likeness::run(QFileInfo(QString::fromLocal8Bit(argv[1])).absoluteFilePath());
}
