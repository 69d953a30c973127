#include "core/library/indexer/memory_budget.h"

#include <unistd.h>

#include <QScopeGuard>
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>

namespace likeness {
namespace {

using namespace std::chrono_literals;

/// Such meshes never wait, so that thumbnails keep coming while a huge scan is read.
constexpr std::uint64_t negligibleBytes = 64U << 20U;

/// The machine's memory, or less in a container or a cluster job, whose control groups limit it.
std::uint64_t usableMemory() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    std::filesystem::path group = "/sys/fs";
    for (const auto& name : "cgroup" / std::filesystem::path(line.substr(4))) {
      group /= name;
      if (std::uint64_t limit = 0; std::ifstream(group / "memory.max") >> limit)
        bytes = std::min(bytes, limit);
    }
  }
  return bytes;
}

}  // namespace

MemoryBudget& MemoryBudget::ofProcess() {
  static MemoryBudget budget(usableMemory() / 3);
  return budget;
}

MemoryBudget::Claim MemoryBudget::claim(std::uint64_t bytes, const Progress& progress) {
  if (bytes < std::min(negligibleBytes, limit_ / 16)) return {};

  std::unique_lock lock(mutex_);
  waiting_.push_back(&lock);
  const QScopeGuard leaveQueue([&] {
    std::erase(waiting_, &lock);
    changed_.notify_all();
  });
  const auto granted = [&] { return waiting_.front() == &lock && (used_ == 0 || used_ + bytes <= limit_); };
  while (!changed_.wait_for(lock, 20ms, granted)) progress.check();
  used_ += bytes;
  return {this, [this, bytes](void*) {
            const std::scoped_lock released(mutex_);
            used_ -= bytes;
            changed_.notify_all();
          }};
}

}  // namespace likeness
