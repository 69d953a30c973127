#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/geometry/decimation.h"
#include "core/samples/samples.h"
#include "tests/cli/run_cli.h"
#include "tests/support/copies.h"
#include "tests/support/paths.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

QStringList groupsOf(const test::CliResult& result) {
  QStringList groups;
  for (const auto group : result.json()["groups"].toArray()) {
    groups << group.toObject()["files"].toVariant().toStringList().join(" | ");
  }
  return groups;
}

}  // namespace

class DuplicatesCliTest : public QObject {
  Q_OBJECT

  void write(const QString& name, const Mesh& mesh) const {
    writeFile(folder_.filePath(name).toStdString(), toObj(mesh));
  }

  [[nodiscard]] test::CliResult run(const QStringList& arguments) const {
    return test::runCli(arguments, folder_.path());
  }

  [[nodiscard]] test::CliResult duplicates(const QStringList& options, const QString& folder = ".") const {
    return run(
        QStringList{"duplicates", folder, "--library", libraries_.filePath(QString::number(qHash(folder)))} +
        options);
  }

  QTemporaryDir folder_;
  QTemporaryDir libraries_;

private Q_SLOTS:
  void initTestCase() {
    const auto sample = [](std::size_t i) { return makeSample(i, {.triangles = 3000}).mesh; };
    write("amphora.obj", sample(0));
    write("amphora coarse.obj", decimated(sample(0), 1200));
    write("another amphora.obj", sample(sampleClassCount));
    write("block.obj", test::lopsided());
    write("block mirrored.obj", test::mirrored(test::lopsided()));
    write("block twice.obj",
          transformed(test::lopsided(), Eigen::Translation3f(0, 0, 40) * Eigen::Scaling(2.0F)));
  }

  void listsGroupsAndRemembersVerdicts() {
    const QString amphorae = "amphora.obj | amphora coarse.obj";
    const QString blocks = "block mirrored.obj | block twice.obj | block.obj";
    QCOMPARE(groupsOf(duplicates({"--json"})), (QStringList{amphorae, blocks}));
    QVERIFY(duplicates({}).out.contains("decimated to 4"));

    const test::CliResult marked =
        duplicates({"--json", "--not-duplicate", "amphora coarse.obj", "amphora.obj"});
    QCOMPARE(groupsOf(marked), QStringList{blocks});
    QVERIFY(marked.err.contains("not a duplicate"));

    QVERIFY(QFile::rename(folder_.filePath("amphora coarse.obj"), folder_.filePath("renamed.obj")));
    QCOMPARE(groupsOf(duplicates({"--json"})), QStringList{blocks});
    QCOMPARE(groupsOf(duplicates({"--json", "--forget"})),
             (QStringList{"amphora.obj | renamed.obj", blocks}));
    QCOMPARE(QDir(folder_.path()).entryList(QDir::Files).size(), 6);
  }

  void scalesAreOfRealSize() {
    const QTemporaryDir folder;
    for (const char* name : {"a.obj", "b.obj"})
      QVERIFY(QFile::copy(folder_.filePath("block.obj"), folder.filePath(name)));
    const QString library = libraries_.filePath(QString::number(qHash(folder.path())));
    for (const auto& [name, unit] : {std::pair("a.obj", "model unit=cm"), {"b.obj", "model unit=m"}}) {
      QCOMPARE(run({"edit", folder.path(), "--library", library, "--model", name, "--set", unit}).status, 0);
    }
    QVERIFY(duplicates({}, folder.path()).out.contains("rescaled by 100"));
  }

  void namesWhatItCannotFind() {
    for (const test::CliResult& result : {duplicates({"--not-duplicate", "block.obj", "nowhere.obj"}),
                                          run({"compare", "block.obj", "nowhere.obj"})}) {
      QCOMPARE(result.status, 1);
      QVERIFY2(result.err.contains("nowhere.obj"), qPrintable(result.err));
    }
  }

  void comparesAtEqualOrTrueSize() {
    const QJsonObject equal = run({"compare", "block.obj", "block twice.obj", "--json"}).json();
    QVERIFY(equal["maximum"].toDouble(1) < 1e-4);
    QVERIFY(std::abs(equal["scale"].toDouble() - 0.5) < 1e-4);
    QVERIFY(std::abs(equal["transform"][2][3].toDouble() + 20) < 1e-2);

    const QJsonObject real = run({"compare", "block.obj", "block twice.obj", "--true-size", "--json"}).json();
    QVERIFY(real["mean"].toDouble() > 0.02 * real["size"].toDouble());
    QVERIFY(std::abs(real["scale"].toDouble() - 1) < 1e-4);
    QVERIFY(run({"compare", "block.obj", "block mirrored.obj", "--mirror"}).out.contains("was mirrored"));
  }

  void findsPotterysKnownCopies() {
    const auto pottery = test::realCollection("pottery");
    if (!pottery) QSKIP("LIKENESS_DATA is not set.");
    const QStringList groups = groupsOf(duplicates({"--json"}, pottery->c_str()));
    QFile known(*pottery / "identical.txt");
    QVERIFY(known.open(QIODevice::ReadOnly));
    for (const QString& group : QString::fromUtf8(known.readAll()).split('\n', Qt::SkipEmptyParts)) {
      QVERIFY2(groups.contains(group), qPrintable(group));
    }
  }
};

QTEST_GUILESS_MAIN(DuplicatesCliTest)
#include "duplicates_cli_test.moc"
