#pragma once

#include <fmt/core.h>

#include <QApplication>
#include <QEventLoop>
#include <QThread>
#include <QTimer>
#include <ctime>
#include <fstream>
#include <functional>

// A timer that is due each millisecond measures the longest gap between turns of the event loop in three
// ways: as wall time; less the time spent queueing for a core, which leaves waits for locks and the display;
// and as the GUI thread's own CPU time.
namespace likeness::stalls {

inline constexpr double limitMilliseconds = 50;

inline double millisecondsOn(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

/// How long this thread has been ready to run with no core free, as Linux counts it.
inline double millisecondsQueued() {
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
inline double measure(const char* name, const std::function<void()>& act, const std::function<bool()>& done) {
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

inline void printHeadings() {
  fmt::print("{:<22}{:>9}{:>10}{:>13}{:>10}{:>11}  {}\n", "Step", "Took s", "Wall ms", "Unqueued ms",
             "CPU ms", "Event ms", "That event");
}

}  // namespace likeness::stalls
