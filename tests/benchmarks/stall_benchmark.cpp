// How long the window's event loop is ever kept from its next turn while a full study runs.
//
//     xvfb-run -a stall_benchmark FOLDER
//
// It works the real window on a new library: all descriptors by all measures, then every other view. A timer
// that is due each millisecond measures the longest gap between turns in three ways: as wall time; less the
// time spent queueing for a core, which leaves waits for locks and the display; and as the GUI thread's own
// CPU time. It fails if the study's wall time gap is over three frames.

#include <fmt/core.h>

#include <QThread>
#include <ctime>
#include <fstream>

#include "tests/widgets/study/study_window.h"
#include "widgets/charts/block_image.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/tile_matrix.h"
#include "widgets/evaluate/experiment.h"
#include "widgets/render/compare_view.h"
#include "widgets/render/scene_view.h"

namespace likeness {
namespace {

constexpr double limitMilliseconds = 50;

double millisecondsOn(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

/// How long this thread has been ready to run with no core free, as Linux counts it.
double millisecondsQueued() {
  double running = 0;
  double queued = 0;
  std::ifstream("/proc/thread-self/schedstat") >> running >> queued;
  return queued / 1e6;
}

struct Instant {
  double wall = millisecondsOn(CLOCK_MONOTONIC);
  double cpu = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
};

/// Notes the single event that took the most CPU time.
class TimedApplication final : public QApplication {
public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override {
    if (QThread::currentThread() != thread() || busy_) return QApplication::notify(receiver, event);
    const char* type = receiver->metaObject()->className();
    const int kind = event->type();
    const Instant start;
    busy_ = true;
    const bool handled = QApplication::notify(receiver, event);
    busy_ = false;
    if (const double cpu = Instant().cpu - start.cpu; cpu > slowestCpu) {
      slowestCpu = cpu;
      slowest = fmt::format("{} to {}", kind, type);
    }
    return handled;
  }

  double slowestCpu = 0;
  std::string slowest;

private:
  bool busy_ = false;
};

/// Runs the event loop from `act` until `done`, prints a line, and returns the longest gap in wall time.
double measure(const char* name, const std::function<void()>& act, const std::function<bool()>& done) {
  auto& application = *static_cast<TimedApplication*>(QCoreApplication::instance());
  application.slowestCpu = 0;
  const Instant start;
  Instant last;
  Instant longest{0, 0};
  double lastQueued = millisecondsQueued();
  double longestUnqueued = 0;
  QEventLoop loop;
  QTimer beat;
  beat.setTimerType(Qt::PreciseTimer);
  QObject::connect(&beat, &QTimer::timeout, [&] {
    const Instant now;
    longest = {std::max(longest.wall, now.wall - last.wall), std::max(longest.cpu, now.cpu - last.cpu)};
    const double queued = millisecondsQueued();
    longestUnqueued = std::max(longestUnqueued, now.wall - last.wall - (queued - lastQueued));
    lastQueued = queued;
    last = now;
  });
  // Looking twice leaves time for the last result to be painted.
  QTimer watch;
  QObject::connect(&watch, &QTimer::timeout, [&, wasDone = false]() mutable {
    const bool isDone = done();
    if (std::exchange(wasDone, isDone) && isDone) loop.quit();
  });
  beat.start(1);
  watch.start(300);
  QTimer::singleShot(0, act);
  loop.exec();
  fmt::print("{:<22}{:>9.1f}{:>10.1f}{:>13.1f}{:>10.1f}{:>11.1f}  {}\n", name,
             (last.wall - start.wall) / 1000, longest.wall, longestUnqueued, longest.cpu,
             application.slowestCpu, application.slowest);
  std::fflush(stdout);
  return longest.wall;
}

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
  fmt::print("{:<22}{:>9}{:>10}{:>13}{:>10}{:>11}  {}\n", "Step", "Took s", "Wall ms", "Unqueued ms",
             "CPU ms", "Event ms", "That event");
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
  const likeness::TimedApplication application(argc, argv);
  return likeness::run(QFileInfo(QString::fromLocal8Bit(argv[1])).absoluteFilePath());
}
