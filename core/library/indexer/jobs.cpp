#include "core/library/indexer/jobs.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <utility>

namespace likeness {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class Batches {
public:
  Batches(Store& store, const std::function<void()>& afterBatch)
      : store_(store), afterBatch_(afterBatch), length_(afterBatch ? 250ms : 500ms) {}

  /// Whichever thread finds a batch due commits it, while the others carry on.
  void add(Write write) {
    {
      const std::scoped_lock lock(mutex_);
      pending_.push_back(std::move(write));
      if (Clock::now() < due_) return;
      due_ = Clock::time_point::max();
    }
    const auto start = Clock::now();
    commit();
    // A slow disk or a large snapshot makes batches rarer, so that they take a bounded share of the time.
    const auto end = Clock::now();
    const std::scoped_lock lock(mutex_);
    due_ = end + std::clamp<Clock::duration>(8 * (end - start), length_, 10s);
  }

  void commit() {
    std::unique_lock lock(mutex_);
    const std::vector<Write> batch = std::exchange(pending_, {});
    lock.unlock();
    if (batch.empty()) return;
    store_.write([&](Database& database) {
      for (const Write& write : batch) write(database);
    });
    if (afterBatch_) afterBatch_();
  }

private:
  Store& store_;
  const std::function<void()>& afterBatch_;
  Clock::duration length_;
  std::mutex mutex_;
  std::vector<Write> pending_;
  Clock::time_point due_ = Clock::now() + length_;
};

}  // namespace

void runJobs(Store& store, std::vector<FileJob> jobs, const Text& stageName, const Progress& progress,
             const std::function<void()>& afterBatch) {
  if (jobs.empty()) return;
  std::ranges::sort(jobs, std::greater(), &FileJob::fileSize);
  Stage stage(progress, stageName, jobs.size());
  Batches batches(store, afterBatch);
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::once_flag failed;

  const auto work = [&](int /*thread*/) {
    try {
      for (std::size_t index = next++; index < jobs.size(); index = next++) {
        if (Write write = tbb::this_task_arena::isolate(jobs[index].run)) batches.add(std::move(write));
        stage.advance();
      }
    } catch (...) {
      // Left to TBB, the exception would also cut short the loops inside other jobs, and spoil their results.
      next = jobs.size();
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  tbb::task_group_context uncancellable(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), work, tbb::simple_partitioner(),
                      uncancellable);
  });
  batches.commit();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace likeness
