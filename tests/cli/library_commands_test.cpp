#include <QJsonArray>
#include <QTest>

#include "core/formats/matrix_files.h"
#include "tests/cli/run_cli.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;
namespace fs = std::filesystem;

class LibraryCommandsTest : public QObject {
  Q_OBJECT

  ScratchCollection scratch_;
  QString first_;

  [[nodiscard]] CliResult cli(const QString& line) const {
    return runCli(QProcess::splitCommand(line), scratch_.directory.path());
  }

  [[nodiscard]] QStringList filesOf(const QString& line, const char* key = "results") const {
    QStringList files;
    for (const auto& each : cli(line + " --json").json()[key].toArray())
      files << each.toObject()["file"].toString();
    return files;
  }

private Q_SLOTS:
  void initTestCase() {
    qputenv("XDG_DATA_HOME", (scratch_.root / "data").c_str());
    QCOMPARE(cli("sample scans --count 39 --triangles 600").status, 0);
    put(scratch_.folder / "broken.stl", "<html>");
    const CliResult index = cli("index scans --json");
    QCOMPARE(index.status, 0);
    QCOMPARE(index.json()["models"].toInt(), 39);
    QCOMPARE(index.json()["skipped"].toArray()[0].toObject()["file"].toString(), "broken.stl");
    QVERIFY(index.err.contains("labels.csv") && index.err.contains("broken.stl"));
    first_ = filesOf("list scans", "models").at(0);
  }

  void editPointsOutAFieldThatWasMeantAsTheUnit() {
    const QString edit = "edit scans --all --library units.likeness --set ";
    QVERIFY(cli(edit + "Unit=cm").err.contains("--set 'model unit=cm'"));
    QVERIFY(cli(edit + "up=z").err.contains("--set 'up axis=z'"));
    QVERIFY(!cli(edit + "unit=1042").err.contains("--set"));
  }

  void searchAgreesWithTheExportedMatrix() {
    QCOMPARE(cli("export scans --matrix default --output d.npy --ids ids.txt").status, 0);
    const Matrix distances = readNpy(scratch_.root / "d.npy");
    const QStringList ids =
        QString::fromStdString(contentsOf(scratch_.root / "ids.txt")).trimmed().split('\n');
    QCOMPARE(ids[0], first_);
    const QJsonArray results =
        cli("search scans \"" + first_ + "\" -k 99 --json").json()["results"].toArray();
    QCOMPARE(results.size(), 38);
    for (const auto& each : results) {
      const QJsonObject result = each.toObject();
      QVERIFY(std::abs(distances(0, ids.indexOf(result["file"].toString())) - result["distance"].toDouble()) <
              1e-4);
    }
  }

  void aMatrixCanFollowTheOrderOfACla() {
    const ScratchCollection small({"m1.obj", "m10.obj", "m2.obj"});
    const QString command = QString("export %1 --matrix d2:l1 --output ").arg(small.folder.c_str());
    put(scratch_.root / "order.cla", "PSB 1\n1 2\nall 0 2\n2\n1\n");
    QCOMPARE(cli(command + "sorted.npy").status, 0);
    QCOMPARE(cli(command + "psb.matrix --order order.cla --ids order.txt").status, 0);
    QCOMPARE(contentsOf(scratch_.root / "order.txt"), "m2.obj\nm1.obj\n");
    QCOMPARE(readDistanceMatrix(scratch_.root / "psb.matrix")(0, 1),
             readNpy(scratch_.root / "sorted.npy")(2, 0));
  }

  void onlyAModelOfTheFolderIsLeftOutOfItsResults() {
    fs::copy(scratch_.folder / first_.toStdString(), scratch_.root / "outside.ply");
    QCOMPARE(filesOf("search scans outside.ply").at(0), first_);
    const QStringList inside = filesOf("search scans \"./scans/" + first_ + '"');
    QCOMPARE(inside.size(), 10);
    QVERIFY(!inside.contains(first_));
  }

  void filtersApplyBeforeTheCutAndCanBeSaved() {
    const QString search = "search scans \"" + first_ + "\" -k 3 --where class=hydria --where height>1cm";
    const QStringList hydriai = filesOf(search + " --save hydriai --csv found.csv");
    QCOMPARE(hydriai.filter("Hydria").size(), 3);
    QCOMPARE(filesOf("saved scans --run hydriai"), hydriai);
    QVERIFY(contentsOf(scratch_.root / "found.csv").find(hydriai[2].toStdString()) != std::string::npos);
  }

  void importedFeaturesServeLikeTheOriginals() {
    const QString search = "search scans \"" + first_ + "\" --method ";
    const QStringList expected = filesOf(search + "cord[bins=8]:l1");
    QCOMPARE(expected.size(), 10);
    QCOMPARE(cli("export scans --features cord[bins=8] --output f.npy --ids ids.txt").status, 0);
    QCOMPARE(cli("export scans --features cord[bins=8] --output f.csv").status, 0);
    QCOMPARE(cli("import scans --features npy f.npy --ids ids.txt").status, 0);
    QCOMPARE(cli("import scans --features csv f.csv").status, 0);
    QCOMPARE(cli("saved scans --method Mine csv:l1").status, 0);
    QCOMPARE(filesOf(search + "npy:l1"), expected);
    QCOMPARE(filesOf(search + "Mine"), expected);
  }

  void catalogueGoesOutAndComesBack() {
    QCOMPARE(cli("edit scans --where class=Hydria --set Case==12 --json").json()["changed"].toInt(), 3);
    QCOMPARE(cli("export scans --catalogue --output c.csv").status, 0);
    const QString fresh = " --library fresh.likeness";
    QCOMPARE(cli("import scans --catalogue c.csv --preview --json" + fresh).json()["changed"].toInt(), 3);
    QCOMPARE(cli("list scans --where case==12" + fresh).status, 2);
    QCOMPARE(cli("import scans --catalogue c.csv" + fresh).status, 0);
    QCOMPARE(filesOf("list scans --where case==12" + fresh, "models").size(), 3);
  }

  void exclusionsMayBeTypedAsPaths() {
    const ScratchCollection small({"a.obj", "drafts/b.obj"});
    const auto index = [&](const QString& pattern) {
      return runCli({"index", "scans", "--exclude", pattern, "--json"}, small.directory.path());
    };
    for (const QString& pattern :
         QStringList{"scans/drafts/", "scans/drafts/*.obj", (small.folder / "drafts").c_str()}) {
      QCOMPARE(index(pattern).json()["models"].toInt(), 1);
    }
    QVERIFY(index("elsewhere/drafts").err.contains("names nothing"));
  }

  void figuresThatMeanNothingGetAWarning() {
    const ScratchCollection small({"x/a.obj", "x/b.obj", "x/c.obj"});
    const QString evaluate = QString("evaluate %1 --method d2:l1").arg(small.folder.c_str());
    QVERIFY(cli(evaluate).err.contains("one class"));
    small.addBox("stranger.obj", 9);
    QVERIFY(!cli(evaluate).err.contains("one class"));

    Mesh mesh = box({1, 2, 3});
    put(scratch_.root / "box.obj", toObj(mesh));
    QCOMPARE(cli("info box.obj").err, "");
    std::swap(mesh.triangles[0][0], mesh.triangles[0][1]);
    put(scratch_.root / "box.obj", toObj(mesh));
    QVERIFY(cli("info box.obj").err.contains("flipped"));
  }

  void shardsMergeIntoTheSameLibrary() {
    for (int i = 0; i < 3; ++i)
      QCOMPARE(cli(QString("index scans --shard %1/3 --library s%1").arg(i)).status, 0);
    const auto refusal = [&](const QString& line) {
      const CliResult result = cli(line);
      return result.status == 1 ? result.err : QString();
    };
    QVERIFY(refusal("merge scans s0 s1 --library m").contains("missing: 2/3"));
    QCOMPARE(cli("index scans --shard 2/2 --library other").status, 0);
    QVERIFY(refusal("merge scans s0 s1 other --library m").contains("other is shard 2/2"));
    QVERIFY(refusal("index scans --shard 1/3 --library s2").contains("holds shard 2/3"));
    QVERIFY(refusal("list scans --library s2").contains("only shard 2/3"));
    scratch_.addBox("late.obj", 2);
    QVERIFY(refusal("merge scans s0 s1 s2 --library m").contains("other files"));
    fs::remove(scratch_.folder / "late.obj");

    for (const int added : {39, 0})
      QCOMPARE(cli("merge scans s2 s0 s1 --library m --json").json()["added"].toInt(), added);
    QCOMPARE(cli("export scans --matrix default --output whole.npy").status, 0);
    // With the meshes out of reach, all must come from the shards.
    fs::rename(scratch_.folder, scratch_.root / "away");
    const int status =
        cli("export scans --matrix default --output merged.npy --library m --no-update").status;
    fs::rename(scratch_.root / "away", scratch_.folder);
    QCOMPARE(status, 0);
    QVERIFY(readNpy(scratch_.root / "whole.npy") == readNpy(scratch_.root / "merged.npy"));
    QCOMPARE(filesOf("list scans --where class=Hydria --library m", "models").size(), 3);
  }

  void failuresAndWrongUsageHaveTheirStatus() {
    const std::string mesh = contentsOf(scratch_.folder / first_.toStdString());
    for (const QString& line : QStringList{
             "search scans outside.ply -k 0", "search scans outside.ply --method nope:l1",
             "index scans --shard 5/4", "index scans --descriptors nope", "export scans --output x.npy",
             "export scans --features shape --output x.npy", "edit scans --set a=b",
             "list scans --where nope=1", "search scans outside.ply --csv scans/labels.csv",
             "export scans --matrix default --output x.npy --ids ./scans/labels.csv",
             "export scans --matrix default --output d.csv",
             "export scans --catalogue --output \"scans/" + first_ + '"'}) {
      QVERIFY2(cli(line).status == 2, qPrintable(line));
    }
    for (const char* line :
         {"index nowhere", "search scans none.obj", "search scans broken.stl",
          "export scans --catalogue --output no/such.csv", "backup scans --library none --output b"}) {
      QVERIFY2(cli(line).status == 1, line);
    }
    QVERIFY(contentsOf(scratch_.folder / first_.toStdString()) == mesh);
  }

  void workIsBackedUpAndFollowsAMove() {
    QCOMPARE(cli("edit scans --model \"" + first_ + "\" --set notes=chipped").status, 0);
    QCOMPARE(cli("backup scans --output copy").status, 0);
    fs::rename(scratch_.folder, scratch_.root / "moved");
    QVERIFY(cli("index moved").err.contains("relocate"));
    QCOMPARE(cli("relocate moved").status, 0);
    QCOMPARE(filesOf("list moved --where chipped", "models"), QStringList{first_});
    QCOMPARE(cli("edit moved --all --set notes=").status, 0);
    QCOMPARE(cli("restore moved copy").status, 0);
    QCOMPARE(filesOf("list moved --where chipped", "models"), QStringList{first_});
    QVERIFY(cli("settings moved --keep-in-folder --json").json()["library"].toString().contains("/moved/"));
    QCOMPARE(cli("export moved --user-data --output typed.json").status, 0);
    QVERIFY(contentsOf(scratch_.root / "typed.json").find("chipped") != std::string::npos);
    fs::rename(scratch_.root / "moved", scratch_.root / "moved again");
    QCOMPARE(cli("relocate \"moved again\"").status, 0);
  }
};

QTEST_GUILESS_MAIN(LibraryCommandsTest)
#include "library_commands_test.moc"
