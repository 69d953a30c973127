#include "core/base/progress.h"

#include <utility>

#include "core/base/error.h"

namespace likeness {

Progress::Progress(std::stop_token stop, Listener listener)
    : stop_(std::move(stop)), listener_(std::move(listener)) {}

void Progress::check() const {
  if (stop_.stop_requested()) throw Cancelled();
}

Stage::Stage(Progress progress, const Text& name, std::size_t total)
    : progress_(std::move(progress)), name_(name.str()), total_(total) {
  advance(0);
}

void Stage::advance(std::size_t steps) {
  progress_.check();
  const std::size_t done = done_ += steps;
  if (progress_.listener_) progress_.listener_({name_, done, total_});
}

}  // namespace likeness
