#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <stop_token>
#include <string>

#include "core/base/text.h"

namespace likeness {

/// What slow work is given to say how far it is and to learn that it should stop.
/// A default one is silent and never cancelled.
class Progress {
public:
  struct Report {
    std::string stage;
    std::size_t done = 0;
    std::size_t total = 0;
  };
  /// Called from any thread, often, and from several at once.
  using Listener = std::function<void(const Report&)>;

  Progress() = default;
  explicit Progress(std::stop_token stop, Listener listener = {});

  /// Throws Cancelled once a stop has been requested.
  void check() const;

  /// For the inner steps of a stage: stops with this one, and reports nothing.
  [[nodiscard]] Progress quiet() const { return Progress(stop_); }

private:
  friend class Stage;

  std::stop_token stop_;
  Listener listener_;
};

/// One counted phase of some work, such as "Indexing".
class Stage {
public:
  Stage(Progress progress, const Text& name, std::size_t total);

  /// Safe from any thread. Throws Cancelled once a stop has been requested.
  void advance(std::size_t steps = 1);

private:
  Progress progress_;
  std::string name_;
  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
};

}  // namespace likeness
