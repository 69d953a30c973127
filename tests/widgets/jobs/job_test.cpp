#include "widgets/jobs/job.h"

#include <QSignalSpy>
#include <QTest>
#include <atomic>
#include <latch>
#include <thread>

#include "core/base/error.h"
#include "core/base/random.h"

using namespace likeness;

namespace {

/// Work that ends only by being cancelled.
auto endless(const std::shared_ptr<std::latch>& begun) {
  return [begun](const JobContext& job) {
    begun->count_down();
    for (;; std::this_thread::yield()) job.check();
  };
}

}  // namespace

class JobTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void cleanup() { Job::waitForAll(); }

  void worksOnAnotherThreadAndAnswersOnThisOne() {
    Job job;
    std::thread::id worker;
    std::thread::id receiver;
    job.start([](const JobContext&) { return std::make_unique<std::thread::id>(std::this_thread::get_id()); },
              [&](std::unique_ptr<std::thread::id> id) {
                worker = *id;
                receiver = std::this_thread::get_id();
              });
    QVERIFY(job.isRunning());
    QTRY_VERIFY(!job.isRunning());
    QVERIFY(receiver == std::this_thread::get_id());
    QVERIFY(worker != receiver);
  }

  void deliversProgressAndPartialResultsBeforeTheResult() {
    Job job;
    const QSignalSpy progress(&job, &Job::progressed);
    std::vector<int> seen;
    job.start(
        [&seen](const JobContext& context) {
          Stage stage(context, Text::tr("Counting"), 3);
          for (int i = 0; i < 3; ++i, stage.advance()) context.post([&seen, i] { seen.push_back(i); });
          return 3;
        },
        [&](int last) { seen.push_back(last); });
    QTRY_VERIFY(!job.isRunning());
    QCOMPARE(seen, (std::vector{0, 1, 2, 3}));
    QCOMPARE(progress.last(), (QVariantList{"Counting", 3, 3}));
  }

  void newerRequestStopsTheOlder() {
    Job job;
    const QSignalSpy cancelled(&job, &Job::cancelled);
    const auto begun = std::make_shared<std::latch>(1);
    int answer = 0;
    job.start(endless(begun), [&] { answer = 1; });
    begun->wait();
    job.start([](const JobContext&) { return 2; }, [&](int value) { answer = value; });
    QTRY_COMPARE(answer, 2);
    QCOMPARE(cancelled.size(), 0);
  }

  void dropsAnAnswerThatIsAlreadyOnItsWay() {
    Job job;
    const QSignalSpy cancelled(&job, &Job::cancelled);
    bool heard = false;
    job.start([&heard](const JobContext& context) { context.post([&heard] { heard = true; }); },
              [&] { heard = true; });
    Job::waitForAll();
    job.cancel();
    QCoreApplication::processEvents();
    QVERIFY(!heard);
    QVERIFY(!job.isRunning());
    QCOMPARE(cancelled.size(), 1);
  }

  void reportsFailure() {
    Job job;
    const QSignalSpy failed(&job, &Job::failed);
    job.start([](const JobContext&) { throw Error(Text::tr("The disk is full.")); }, [] {});
    QTRY_COMPARE(failed.size(), 1);
    QCOMPARE(failed[0][0].toString(), "The disk is full.");
    QVERIFY(!job.isRunning());
  }

  void destructionStopsRequestsButKeepsQueuedWork() {
    const auto begun = std::make_shared<std::latch>(1);
    const auto edits = std::make_shared<std::vector<int>>();
    bool heard = false;
    {
      Job job;
      job.start(endless(begun), [&] { heard = true; });
      for (int i = 0; i < 3; ++i) {
        job.enqueue([edits, i](const JobContext&) { edits->push_back(i); }, [&] { heard = true; });
      }
      begun->wait();
    }
    Job::waitForAll();
    QCoreApplication::processEvents();
    QCOMPARE(*edits, (std::vector{0, 1, 2}));
    QVERIFY(!heard);
  }

  void aResultMayDestroyItsJob() {
    auto job = std::make_unique<Job>();
    job->start([](const JobContext&) {}, [&] { job.reset(); });
    QTRY_VERIFY(!job);
  }

  void onlyTheNewestIsEverHeard() {
    Random random(1);
    auto job = std::make_unique<Job>();
    int newest = -1;
    int stale = 0;
    int last = -1;
    const auto hear = [&](int request) {
      stale += request != newest ? 1 : 0;
      last = request;
    };
    for (int request = 0; request < 500; ++request) {
      newest = -1;
      if (random.below(5) == 0) job->cancel();
      if (random.below(9) == 0) job = std::make_unique<Job>();
      newest = request;
      job->start(
          [hear, request](const JobContext& context) {
            context.post([hear, request] { hear(request); });
            return request;
          },
          hear);
      if (random.below(2) == 0) QCoreApplication::processEvents();
    }
    QTRY_VERIFY(!job->isRunning());
    QCOMPARE(last, 499);
    QCOMPARE(stale, 0);
  }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
