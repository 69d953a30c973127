#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "core/base/progress.h"
#include "core/library/store/store.h"

namespace likeness {

/// Work on one file.
struct FileJob {
  std::uint64_t fileSize = 0;
  /// Returns what to keep, which may be nothing.
  std::function<Write()> run;
};

/// Runs the jobs on every thread, the largest first so that none is left to run alone at the end, and commits
/// what they return in batches. What was finished is kept even when a job throws or the work is cancelled.
/// With `afterBatch`, someone is watching: batches are shorter, and it is called after each.
void runJobs(Store& store, std::vector<FileJob> jobs, const Text& stageName, const Progress& progress,
             const std::function<void()>& afterBatch = {});

}  // namespace likeness
