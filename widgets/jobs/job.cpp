#include "widgets/jobs/job.h"

#include <unistd.h>

#include <QCoreApplication>
#include <QPointer>
#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <mutex>
#include <vector>

#include "core/base/error.h"

namespace likeness {
namespace {

using namespace std::chrono_literals;

/// Touched by the GUI thread only. Destroying one of these futures joins its thread.
std::vector<std::future<void>>& workers() {
  static std::vector<std::future<void>> all;
  return all;
}

void launch(std::function<void()> body) {
  qRemovePostRoutine(&Job::waitForAll);
  qAddPostRoutine(&Job::waitForAll);
  std::erase_if(workers(), [](const auto& each) { return each.wait_for(0s) == std::future_status::ready; });
  workers().push_back(std::async(std::launch::async, [body = std::move(body)] {
    // On Linux this lowers one thread, and those that it starts for parallel work, so the window gets a core
    // first.
    std::ignore = nice(10);
    body();
  }));
}

/// Lets a stage's first and last reports through, and few of those between.
class Throttle {
public:
  bool admits(const Progress::Report& report) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (report.done != 0 && report.done != report.total && now - last_ < 50ms) return false;
    last_ = now;
    return true;
  }

private:
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_;
};

}  // namespace

/// What a Job shares with its thread. It uses the standard library's locks, which the thread sanitizer sees.
class Job::Lane : public std::enable_shared_from_this<Lane> {
public:
  struct Request {
    Task task;
    std::stop_token stop;
  };
  struct Message {
    std::function<void(Job&)> deliver;
    std::stop_token stop;
  };

  explicit Lane(Job* job) : job_(job) {}

  void push(Request request) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(requests_, [](const Request& each) { return each.stop.stop_requested(); });
    requests_.push_back(std::move(request));
    if (!std::exchange(draining_, true)) launch([self = shared_from_this()] { self->drain(); });
  }

  std::vector<Message> takeMessages() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(messages_, {});
  }

  void detach() {
    const std::scoped_lock lock(mutex_);
    job_ = nullptr;
  }

private:
  std::optional<Request> next() {
    const std::scoped_lock lock(mutex_);
    draining_ = !requests_.empty();
    if (!draining_) return std::nullopt;
    Request request = std::move(requests_.front());
    requests_.pop_front();
    return request;
  }

  void drain() {
    while (const std::optional<Request> request = next()) {
      if (!request->stop.stop_requested()) send({run(*request), request->stop});
    }
  }

  void send(Message message) {
    const std::scoped_lock lock(mutex_);
    if (job_ == nullptr) return;
    if (messages_.empty()) QCoreApplication::postEvent(job_, new QEvent(QEvent::User));
    messages_.push_back(std::move(message));
  }

  JobContext contextFor(const std::stop_token& stop) {
    const auto self = shared_from_this();
    const auto report = [self, stop, throttle = std::make_shared<Throttle>()](const Progress::Report& now) {
      if (!throttle->admits(now)) return;
      self->send(
          {[now](Job& job) { Q_EMIT job.progressed(QString::fromStdString(now.stage), now.done, now.total); },
           stop});
    };
    const auto post = [self, stop](JobContext::Call call) {
      self->send({[call = std::move(call)](Job&) { call(); }, stop});
    };
    return {Progress(stop, report), post};
  }

  /// Returns what tells the Job how the request ended.
  std::function<void(Job&)> run(const Request& request) {
    const std::stop_token& stop = request.stop;
    const auto failure = [&stop](const QString& message) {
      return [stop, message](Job& job) { job.finish(stop, [&] { Q_EMIT job.failed(message); }); };
    };
    try {
      return [stop, handOver = request.task(contextFor(stop))](Job& job) {
        job.finish(stop, [&] {
          Q_EMIT job.succeeded();
          handOver();
        });
      };
    } catch (const Cancelled&) {
      return [stop](Job& job) { job.finish(stop, [&] { Q_EMIT job.cancelled(); }); };
    } catch (const std::bad_alloc&) {
      return failure(Job::tr("There is not enough memory for this."));
    } catch (const std::exception& error) {
      return failure(QString::fromUtf8(error.what()));
    }
  }

  std::mutex mutex_;
  Job* job_;
  std::deque<Request> requests_;
  std::vector<Message> messages_;
  bool draining_ = false;
};

Job::Job(QObject* parent) : QObject(parent), lane_(std::make_shared<Lane>(this)) {}

Job::~Job() {
  dropLatest();
  lane_->detach();
}

void Job::cancel() {
  if (!dropLatest()) return;
  Q_EMIT cancelled();
  if (!isRunning()) Q_EMIT idle();
}

void Job::waitForAll() {
  workers().clear();
}

bool Job::isAnyWorking() {
  return std::ranges::any_of(workers(),
                             [](const auto& each) { return each.wait_for(0s) != std::future_status::ready; });
}

void Job::customEvent(QEvent* /*event*/) {
  const QPointer<Job> alive(this);
  for (const Lane::Message& message : lane_->takeMessages()) {
    if (alive && !message.stop.stop_requested()) message.deliver(*this);
  }
}

void Job::submit(Task task, Policy policy) {
  std::stop_token stop;
  if (policy == Policy::NewestWins) {
    dropLatest();
    latest_ = std::stop_source();
    stop = latest_.get_token();
  }
  ++awaited_;
  lane_->push({std::move(task), std::move(stop)});
  Q_EMIT started();
}

bool Job::dropLatest() {
  if (!std::exchange(latest_, std::stop_source(std::nostopstate)).request_stop()) return false;
  --awaited_;
  return true;
}

void Job::finish(const std::stop_token& stop, const JobContext::Call& outcome) {
  if (stop.stop_possible()) latest_ = std::stop_source(std::nostopstate);
  --awaited_;
  const QPointer<Job> alive(this);
  outcome();
  if (alive && !isRunning()) Q_EMIT idle();
}

}  // namespace likeness
