#pragma once

#include <stop_token>
#include <thread>

namespace likeness::cli {

/// While it lives, Ctrl-C or SIGTERM asks the work to stop instead of killing it. A second one does kill.
/// There can be only one at a time.
class Interruption {
public:
  Interruption();
  ~Interruption();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

  /// Ends the program by the signal that came, if any did, so that a calling script stops too.
  static void passOn();

private:
  std::stop_source source_;
  std::jthread watcher_;
};

}  // namespace likeness::cli
