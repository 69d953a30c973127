// How soon the window shows a collection that is indexed already, and how fluid it then is.
//
//     xvfb-run -a -s "-screen 0 1600x1000x24" window_benchmark FOLDER [--map]
//
// The library must be in the folder. Nothing is edited, though the pictures that are drawn and the map's
// layout are kept in it. It fails if scrolling or filtering stalls for over three frames of wall time.

#include <sys/resource.h>

#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <numbers>

#include "tests/benchmarks/stall_meter.h"
#include "tests/widgets/study/study_window.h"
#include "widgets/explore/class_tree.h"
#include "widgets/map/map_view.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

using namespace stalls;

/// Measures `count` acts that come `pause` milliseconds apart, and all the work that they set off.
double measureSteps(const char* name, test::StudyWindow& window, int count, int pause,
                    const std::function<void(int)>& act) {
  int done = 0;
  QTimer pace;
  QObject::connect(&pace, &QTimer::timeout, [&] {
    if (done < count) act(done++);
  });
  return measure(
      name, [&] { pace.start(pause); },
      [&] { return done == count && !Job::isAnyWorking() && !window.state().isIndexing(); });
}

bool showsItsPictures(const ThumbnailGrid* grid) {
  if (grid == nullptr || grid->model()->rowCount() == 0) return false;
  for (int row = 0; row < grid->model()->rowCount(); ++row) {
    const QModelIndex card = grid->model()->index(row, 0);
    if (!grid->viewport()->rect().intersects(grid->visualRect(card))) break;
    if (card.data(Qt::DecorationRole).value<QPixmap>().isNull()) return false;
  }
  return true;
}

/// Returns the longest stall while scrolling and filtering.
double browse(test::StudyWindow& window) {
  ThumbnailGrid& grid = *window.shown<ThumbnailGrid>("results");
  QScrollBar& bar = *grid.verticalScrollBar();
  QLineEdit& words = *window.shown<QLineEdit>("words");
  ClassTree& classes = *window.shown<ClassTree>();
  const QString name = grid.model()->index(grid.model()->rowCount() / 2, 0).data().toString().left(12);
  const int letters = static_cast<int>(name.size());
  const double worst = std::ranges::max({
      measureSteps("Scrolling", window, 150, 20, [&](int step) { bar.setValue(40 * step); }),
      measureSteps("Dragging the bar", window, 50, 60,
                   [&](int step) { bar.setValue(bar.maximum() / 49 * step); }),
      measureSteps("Typing and erasing", window, 2 * letters, 200,
                   [&](int step) {
                     step < letters ? QTest::keyClicks(&words, name.mid(step, 1))
                                    : QTest::keyClick(&words, Qt::Key_Backspace);
                   }),
      measureSteps("Picking classes", window, 8, 400,
                   [&](int step) { QTest::keyClick(&classes, step < 7 ? Qt::Key_Down : Qt::Key_Home); }),
  });
  measureSteps("Selecting all", window, 1, 1, [&](int) { grid.selectAll(); });
  measureSteps("Opening their entry", window, 2, 1000,
               [&](int step) { step == 0 ? window.click("editEntry") : window.shown<QDialog>()->reject(); });
  measureSteps("Finding similar", window, 1, 1, [&](int) { QTest::keyClick(&grid, Qt::Key_Return); });
  return worst;
}

void roam(test::StudyWindow& window) {
  measureSteps("Opening the map", window, 1, 1, [&](int) { window.clickTab("Map"); });
  MapView& map = *window.shown<MapView>();
  const QPoint middle = map.rect().center();
  measureSteps("Zooming the map", window, 36, 60, [&](int step) { map.zoom(step < 18 ? 1.3 : 1 / 1.3); });
  const auto circle = [&](Qt::KeyboardModifiers keys) {
    return [&, keys](int step) {
      const double angle = step * std::numbers::pi / 50;
      const QPoint at = middle + (200 * QPointF(std::cos(angle), std::sin(angle))).toPoint();
      if (step == 0) QTest::mousePress(&map, Qt::LeftButton, keys, at);
      step < 100 ? QTest::mouseMove(&map, at) : QTest::mouseRelease(&map, Qt::LeftButton, keys, at);
    };
  };
  measureSteps("Panning the map", window, 101, 30, circle({}));
  measureSteps("Lassoing", window, 101, 30, circle(Qt::ShiftModifier));
}

int run(const QString& folder, bool withMap) {
  QElapsedTimer clock;
  clock.start();
  test::StudyWindow window(folder);
  const qint64 shown = clock.elapsed();
  while (!showsItsPictures(window.shown<ThumbnailGrid>("results"))) {
    if (!Job::isAnyWorking() && clock.hasExpired(60'000)) return 2;
    QEventLoop pause;
    QTimer::singleShot(5, &pause, &QEventLoop::quit);
    pause.exec();
  }
  fmt::print(
      "{} models: the window after {} ms, and its first screen of pictures after {} ms, "
      "which took {:.0f} ms of CPU time on all threads\n",
      window.state().collection()->size(), shown, clock.elapsed(), millisecondsOn(CLOCK_PROCESS_CPUTIME_ID));
  printHeadings();
  measureSteps("Looking for changes", window, 0, 1000, {});
  const double worst = browse(window);
  if (withMap) roam(window);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("Peak memory: {} MB\n", usage.ru_maxrss / 1024);
  return worst <= limitMilliseconds ? 0 : 1;
}

}  // namespace
}  // namespace likeness

int main(int argc, char** argv) {
  const bool withMap = argc == 3 && std::string_view(argv[2]) == "--map";
  if (argc != 2 && !withMap) {
    fmt::print(stderr, "Usage: window_benchmark FOLDER [--map]\n");
    return 2;
  }
  const QTemporaryDir home;
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
    qputenv(variable, home.path().toUtf8());
  const likeness::stalls::TimedApplication application(argc, argv);
  return likeness::run(QFileInfo(QString::fromLocal8Bit(argv[1])).absoluteFilePath(), withMap);
}
