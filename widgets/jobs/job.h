#pragma once

#include <QObject>
#include <QString>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "core/base/progress.h"

namespace likeness {

/// What background work is given: a Progress to pass on to core, and a way to show partial results.
class JobContext : public Progress {
public:
  using Call = std::function<void()>;

  JobContext(Progress progress, std::function<void(Call)> post)
      : Progress(std::move(progress)), post_(std::move(post)) {}

  /// Runs `call` on the GUI thread, in order and before the result, unless the request is stale by then.
  /// Safe from any thread.
  void post(Call call) const { post_(std::move(call)); }

private:
  std::function<void(Call)> post_;
};

/// One line of background work, such as a view's searches. Its requests run one at a time.
///
///     job_.start([collection](const JobContext& job) { return study(*collection, job); },
///                [this](Study study) { show(std::move(study)); });
///
/// The work may outlive the Job, so it must capture values and shared pointers only. Results, posted calls
/// and signals arrive on the Job's thread, and never after a newer request, `cancel` or the Job's
/// destruction: they may use the Job's owner freely. The application waits for stragglers as it exits.
class Job : public QObject {
  Q_OBJECT

public:
  explicit Job(QObject* parent = nullptr);
  ~Job() override;

  /// Cancels the earlier request. `done` takes what `work` returns, if anything.
  template <class Work, class Done>
  void start(Work work, Done done) {
    submit(chain(std::move(work), std::move(done)), Policy::NewestWins);
  }

  /// For work that must not be lost, such as an edit: nothing cancels it, not even the Job's destruction.
  template <class Work, class Done>
  void enqueue(Work work, Done done) {
    submit(chain(std::move(work), std::move(done)), Policy::Kept);
  }

  /// Returns at once.
  void cancel();

  [[nodiscard]] bool isRunning() const { return awaited_ > 0; }

  /// Blocks until the work of every Job has returned.
  static void waitForAll();
  [[nodiscard]] static bool isAnyWorking();

Q_SIGNALS:
  void started();
  /// At most about twenty times a second within a stage.
  void progressed(const QString& stage, qint64 done, qint64 total);
  /// Comes just before the result is handed over.
  void succeeded();
  void failed(const QString& message);
  /// Not emitted for a request that a newer one replaced.
  void cancelled();
  /// Follows the result, `failed` or `cancelled`, unless another request is running by then.
  void idle();

protected:
  void customEvent(QEvent* event) override;

private:
  enum class Policy { NewestWins, Kept };
  /// Does the work, and returns the call that hands over its result.
  using Task = std::function<JobContext::Call(const JobContext&)>;
  class Lane;

  template <class Work, class Done>
  static Task chain(Work work, Done done) {
    return
        [work = std::move(work), done = std::move(done)](const JobContext& job) mutable -> JobContext::Call {
          using Result = std::invoke_result_t<Work&, const JobContext&>;
          if constexpr (std::is_void_v<Result>) {
            work(job);
            return std::move(done);
          } else {
            return [done = std::move(done), result = std::make_shared<Result>(work(job))]() mutable {
              done(std::move(*result));
            };
          }
        };
  }

  void submit(Task task, Policy policy);
  bool dropLatest();
  void finish(const std::stop_token& stop, const JobContext::Call& outcome);

  std::shared_ptr<Lane> lane_;
  std::stop_source latest_{std::nostopstate};
  int awaited_ = 0;
};

}  // namespace likeness
