#include <sys/resource.h>

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

#include "core/base/version.h"
#include "core/formats/matrix_files.h"
#include "core/measures/prepared_vectors.h"
#include "tests/cli/run_cli.h"

using namespace likeness;
using test::runCli;

namespace {

bool catchesInterrupts(const QProcess& process) {
  QFile status(QString("/proc/%1/status").arg(process.processId()));
  if (!status.open(QIODevice::ReadOnly)) return false;
  const QString caught = QRegularExpression(R"(SigCgt:\s*(\w+))").match(status.readAll()).captured(1);
  return (caught.toULongLong(nullptr, 16) >> (SIGINT - 1) & 1) != 0;
}

}  // namespace

/// What all commands share, and `distances` and `methods`, through which it is tried.
class FrameTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  const Matrix queries_ = Matrix::Random(700, 5);
  const Matrix collection_ = Matrix::Random(2100, 5);

  [[nodiscard]] std::string pathOf(const char* name) const { return folder_.filePath(name).toStdString(); }
  [[nodiscard]] test::CliResult run(const QString& line) const {
    return runCli(QProcess::splitCommand(line), folder_.path());
  }
  void start(QProcess& process, const QString& line) const {
    process.setWorkingDirectory(folder_.path());
    process.start(test::cliPath(), QProcess::splitCommand(line));
  }
  [[nodiscard]] QStringList filesLike(const QString& pattern) const {
    return QDir(folder_.path()).entryList({pattern});
  }

private Q_SLOTS:
  void initTestCase() {
    writeNpy(pathOf("a.npy"), queries_);
    writeNpy(pathOf("b.npy"), collection_);
    writeNpy(pathOf("long.npy"), Matrix::Random(3000, 2000));
  }

  void everyCommandExplainsItself() {
    const test::CliResult overview = run("--help");
    QCOMPARE(overview.status, 0);
    QStringList names;
    for (const auto& match : QRegularExpression(R"(\n  ([a-z]+)  )").globalMatch(overview.out)) {
      names << match.captured(1);
    }
    QVERIFY(names.contains("distances"));
    for (const QString& name : names) {
      const test::CliResult help = run(name + " --help");
      QCOMPARE(help.status, 0);
      for (const char* part : {"Usage:", "--threads N", "--json", "Examples:"}) {
        QVERIFY2(help.out.contains(part), qPrintable(name + " lacks " + part));
      }
    }
    QCOMPARE(run("help distances").out, run("distances -h").out);
    QCOMPARE(run("--version").out, QString("Likeness %1\n").arg(version()));
  }

  void faultsGoToStandardError_data() {
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("hint");
    const auto add = [](const char* line, int status, const char* hint) {
      QTest::newRow(line) << status << hint;
    };
    add(" ", 2, "Usage:");
    add("serach", 2, "serach");
    add("methods --colour", 2, "no option --colour");
    add("methods extra", 2, "extra");
    add("methods --threads 0", 2, "--threads");
    add("methods --threads two", 2, "two");
    add("methods --threads", 2, "--threads");
    add("distances a.npy --measure l1 --output d.npy", 2, "B is missing");
    add("distances a.npy b.npy --output d.npy", 2, "--measure is missing");
    add("distances a.npy b.npy --measure l1 --measure l2 --output d.npy", 2, "only once");
    add("distances a.npy b.npy --measure manhattan --output d.npy", 2, "bray-curtis");
    add("distances a.npy b.npy --measure l1 --output ./b.npy", 2, "replace the input");
    add("distances a.npy long.npy --measure l1 --output d.npy", 1, "2000");
    add("distances a.npy b\x1b.npy --measure l1 --output d.npy", 1, "b\\x1b.npy");
    add("distances a.npy b.npy --measure l1 --output absent/d.npy", 1, "absent/d.npy");
  }
  void faultsGoToStandardError() {
    QFETCH(int, status);
    QFETCH(QString, hint);
    const test::CliResult result = run(QTest::currentDataTag());
    QCOMPARE(result.status, status);
    QVERIFY2(result.err.contains(hint), qPrintable(result.err));
    QCOMPARE(result.out, "");
    QCOMPARE(filesLike("d.npy*"), QStringList());
  }

  void distancesWritesTheMatrix() {
    const PreparedVectors prepared(measureById("kl"), collection_);
    const test::CliResult result =
        run("--threads 1 --json distances a.npy b.npy --measure=KL --output ab.npy");
    QCOMPARE(result.status, 0);
    QCOMPARE(result.err, "");
    QCOMPARE(result.json()["rows"].toInt(), 700);
    QCOMPARE(result.json()["measure"].toString(), "kl");
    QVERIFY(readNpy(pathOf("ab.npy")) == prepared.distances(queries_));

    QCOMPARE(run("distances --measure kl --output bb.npy -- b.npy b.npy").status, 0);
    QVERIFY(readNpy(pathOf("bb.npy")) == prepared.allPairs());
  }

  void methodsListsBothLists() {
    const QJsonObject lists = run("methods --json").json();
    QCOMPARE(lists["measures"].toArray().size(), std::ssize(measures()));
    QVERIFY(lists["descriptors"].toArray().size() >= 23);
    QVERIFY(run("methods").out.contains("[bins=64"));
  }

  void aFullStandardOutputIsAFailure() {
    QProcess process;
    process.setStandardOutputFile("/dev/full");
    start(process, "--version");
    QVERIFY(process.waitForFinished());
    QCOMPARE(process.exitCode(), 1);
    QVERIFY(process.readAllStandardError().contains("standard output"));
  }

  void aFullDiskLeavesNoFile() {
    writeNpy(pathOf("few.npy"), queries_.topRows(8));
    // The short result fails only when its buffer is flushed, the long one as it is written.
    for (const QString input : {"few.npy", "b.npy"}) {
      QProcess process;
      process.setChildProcessModifier([] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{200, 200};
        setrlimit(RLIMIT_FSIZE, &limit);
      });
      start(process, "distances few.npy " + input + " --measure l1 --output full.npy");
      QVERIFY(process.waitForFinished());
      QCOMPARE(process.exitCode(), 1);
      QVERIFY(process.readAllStandardError().contains("too large"));
      QCOMPARE(filesLike("full.npy*"), QStringList());
    }
  }

  void anInterruptCancelsAndLeavesNoFile() {
    QProcess process;
    writeNpy(pathOf("other.npy"), Matrix::Random(3000, 2000));
    start(process, "distances long.npy other.npy --measure qc --output slow.npy --threads 1");
    QTRY_VERIFY_WITH_TIMEOUT(process.waitForStarted() && catchesInterrupts(process), 60'000);
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    QVERIFY(process.waitForFinished());
    QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    QCOMPARE(process.readAllStandardError(), "Cancelled.\n");
    QCOMPARE(filesLike("slow.npy*"), QStringList());
  }
};

QTEST_GUILESS_MAIN(FrameTest)
#include "frame_test.moc"
