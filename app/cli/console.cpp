#include "app/cli/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <system_error>

#include "core/base/error.h"

namespace likeness::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// The last line of standard error, which the bar and the messages share.
struct StatusLine {
  std::mutex mutex;
  bool showsBar = false;
  /// Work that is over in a moment shows no bar.
  Clock::time_point nextDraw = Clock::now() + 200ms;

  void erase() {
    if (std::exchange(showsBar, false)) std::fputs("\r\033[K", stderr);
  }
} statusLine;

std::string barFor(const Progress::Report& report) {
  if (report.total == 0) return printable(report.stage) + "…";
  constexpr std::size_t cells = 24;
  const std::size_t done = std::min(report.done, report.total);
  const std::size_t filled = cells * done / report.total;
  return fmt::format("{0}  {1:█<{2}}{1:░<{3}}  {4} / {5}", printable(report.stage), "", filled,
                     cells - filled, done, report.total);
}

void draw(const Progress::Report& report) {
  const std::scoped_lock lock(statusLine.mutex);
  if (Clock::now() < statusLine.nextDraw) return;
  statusLine.nextDraw = Clock::now() + 80ms;
  statusLine.showsBar = true;
  // Wrapping is off meanwhile, so that a narrow terminal cuts the line instead of scrolling.
  std::fputs(("\r\033[?7l" + barFor(report) + "\033[K\033[?7h").c_str(), stderr);
}

void clearProgressBar() {
  const std::scoped_lock lock(statusLine.mutex);
  statusLine.erase();
}

}  // namespace

void note(const Text& message) {
  const std::scoped_lock lock(statusLine.mutex);
  statusLine.erase();
  std::fputs((printable(message.str()) + '\n').c_str(), stderr);
}

void warn(const Text& message) {
  note(Text::tr("Warning: %1").arg(message));
}

Progress::Listener progressBar() {
  if (isatty(STDERR_FILENO) == 0 || qgetenv("TERM") == "dumb") return {};
  return draw;
}

void print(std::string_view text) {
  clearProgressBar();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error(Text::tr("Cannot write to standard output: %1.").arg(std::generic_category().message(errno)));
  }
}

QJsonValue jsonNumber(float value) {
  return QByteArray::fromStdString(fmt::to_string(value)).toDouble();
}

}  // namespace likeness::cli
