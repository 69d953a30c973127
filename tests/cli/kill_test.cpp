#include <QElapsedTimer>
#include <QTest>
#include <QThread>

#include "core/base/random.h"
#include "core/library/sample_collection.h"
#include "core/library/store/database.h"
#include "tests/cli/run_cli.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;

namespace {

constexpr std::size_t modelCount = 260;

/// What this program does when the test starts it as a child: it gives every model the notes 1, 2, 3 and so
/// on from `number`, and prints each number once the edit is confirmed.
[[noreturn]] void editForever(const char* folder, const char* file, int number) {
  Library library(folder, file);
  std::vector<ModelId> ids(modelCount);
  std::iota(ids.begin(), ids.end(), 1);
  for (;; ++number) {
    library.apply(setNotes(ids, std::to_string(number)));
    fmt::print("{}\n", number);
    std::ignore = std::fflush(stdout);
    QThread::msleep(5);
  }
}

/// Whether it was still at work. One that had stopped must have succeeded.
bool killed(QProcess& process) {
  process.kill();
  process.waitForFinished();
  if (process.exitStatus() == QProcess::NormalExit && process.exitCode() != 0) {
    throw Error(process.readAllStandardError().toStdString());
  }
  return process.exitStatus() == QProcess::CrashExit;
}

}  // namespace

/// An indexer and an editor share one library and are killed at random moments, LIKENESS_KILLS times each.
/// When they die varies from run to run; what is checked holds at any moment.
class KillTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void killsLoseNothing() {
    const int wanted =
        qEnvironmentVariableIsSet("LIKENESS_KILLS") ? qEnvironmentVariableIntValue("LIKENESS_KILLS") : 8;
    const ScratchCollection scratch;
    writeSampleCollection(scratch.folder, {}, modelCount, {.triangles = 600});
    const QString folder = scratch.folder.c_str();
    const QString file = scratch.file.c_str();
    const auto distancesIn = [&](const QString& library) {
      const auto output = scratch.root / "d.npy";
      const CliResult result =
          runCli({"export", folder, "--library", library, "--matrix", "default", "--output", output.c_str()});
      return result.status == 0 ? contentsOf(output) : throw Error(result.err.toStdString());
    };
    QElapsedTimer timer;
    timer.start();
    const std::string undisturbed = distancesIn(scratch.directory.filePath("undisturbed"));
    const auto longestLife = static_cast<std::size_t>(timer.elapsed() / 2 + 1);

    Random random(1);
    int number = 0;
    int kills = 0;
    int unfinishedCommits = 0;
    bool rebuild = false;
    int rounds = 0;
    for (; kills < wanted; ++rounds) {
      QProcess indexer;
      QProcess editor;
      indexer.start(cliPath(), QStringList{"index", folder, "--library", file} +
                                   QStringList(rebuild ? 1 : 0, "--rebuild"));
      editor.start(QCoreApplication::applicationFilePath(),
                   {"--edit", folder, file, QString::number(number + 1)});
      QVERIFY(indexer.waitForStarted() && editor.waitForStarted());
      indexer.waitForFinished(static_cast<int>(random.below(longestLife)));
      rebuild = !killed(indexer);
      QVERIFY(killed(editor));
      kills += rebuild ? 0 : 1;
      unfinishedCommits += QFile::exists(file + "-journal") ? 1 : 0;

      const int confirmed = number + static_cast<int>(editor.readAllStandardOutput().count('\n'));
      std::ignore = scratch.open();
      Database database(scratch.file, Database::Access::Read);
      QCOMPARE(database.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
      number =
          static_cast<int>(*database.integer("SELECT max(value) FROM entries WHERE attribute = 'notes'"));
      QVERIFY(number == confirmed || number == confirmed + 1);
      QCOMPARE(database.integer("SELECT count(*) FROM entries WHERE attribute = 'notes' AND value = ?",
                                std::to_string(number)),
               number == 0 ? 0 : std::int64_t{modelCount});
    }

    QVERIFY(distancesIn(file) == undisturbed);
    const auto collection = scratch.open().collection();
    QCOMPARE(collection->labels(),
             Library(scratch.folder, scratch.root / "undisturbed").collection()->labels());
    for (const Model& model : collection->models()) QCOMPARE(model.notes, std::to_string(number));
    qInfo("%d kills of the indexer and %d of the editor, %d inside a write; %d edits", kills, rounds,
          unfinishedCommits, number);
  }
};

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  if (argc == 5 && std::string_view(argv[1]) == "--edit") editForever(argv[2], argv[3], std::stoi(argv[4]));
  KillTest test;
  return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
