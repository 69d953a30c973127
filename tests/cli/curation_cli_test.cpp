#include <QJsonArray>
#include <QTest>

#include "tests/cli/run_cli.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;

class CurationCliTest : public QObject {
  Q_OBJECT

  ScratchCollection scratch_;
  /// Files by class, each in quotes.
  QList<QStringList> classes_;
  QStringList names_;

  [[nodiscard]] CliResult cli(const QString& line) const {
    return runCli(QProcess::splitCommand(line), scratch_.directory.path());
  }

  [[nodiscard]] QStringList column(const QString& line, const char* list, const char* key) const {
    QStringList values;
    for (const auto& each : cli(line + " --json").json()[list].toArray())
      values << each.toObject()[key].toString();
    return values;
  }

private Q_SLOTS:
  void initTestCase() {
    qputenv("XDG_DATA_HOME", (scratch_.root / "data").c_str());
    QCOMPARE(cli("sample scans --count 91 --triangles 600").status, 0);
    QMap<QString, QStringList> files;
    for (const auto& each : cli("list scans --json").json()["models"].toArray())
      files[each.toObject()["class"].toString()] << '"' + each.toObject()["file"].toString() + '"';
    classes_ = files.values();
    names_ = files.keys();
    QCOMPARE(classes_.size(), 13);
    std::filesystem::copy(scratch_.folder / classes_[1][0].sliced(1).chopped(1).toStdString(),
                          scratch_.root / "new.ply");
  }

  void examplesRefineASearch() {
    const QString search = "search scans " + classes_[0][0];
    QVERIFY(!column(search + " -k 6", "results", "class").contains(names_[1]));
    for (const QString& example : {classes_[1][0], QString("new.ply")})
      QVERIFY(column(search + " --like " + example, "results", "class").count(names_[1]) >= 3);

    const QString refined = search + " --like " + classes_[1][0] + " --unlike " + classes_[2][0];
    const QStringList all = column(refined + " -k 99 --save both", "results", "file");
    QCOMPARE(all.size(), 88);
    QCOMPARE(column("saved scans --run both", "results", "file"), all);
  }

  void wrongUsageIsRefused() {
    const QString first = classes_[0][0];
    for (const QString& line :
         QStringList{"search scans " + first + " --unlike " + first,
                     "search scans " + first + " --like new.ply --save x",
                     "classify scans --misfiled --accept", "classify scans --accuracy --where Greek",
                     "classify scans --accept --min-confidence 0.9", "map scans --detail 0"})
      QVERIFY2(cli(line).status == 2, qPrintable(line));
    QVERIFY(cli("search scans new.ply --like gone.ply").err.contains("gone.ply"));
  }

  void suggestionsAreAcceptedOnlyOnRequest() {
    QCOMPARE(column("classify scans new.ply", "suggestions", "suggested").at(0), names_[1]);
    const QStringList before = column("list scans", "models", "class");
    QString some;
    for (const QStringList& files : classes_.first(4)) some += " --model " + files[1];
    QCOMPARE(cli("edit scans --set class=" + some).status, 0);

    QCOMPARE(column("classify scans", "suggestions", "file").size(), 4);
    QCOMPARE(cli("classify scans --accept --where nothing-has-this --json").json()["accepted"], 0);
    QCOMPARE(column("list scans", "models", "class").count(""), 4);
    QCOMPARE(cli("classify scans --accept --min-confidence 30 --json").json()["accepted"], 4);
    QCOMPARE(column("list scans", "models", "class"), before);
  }

  void aMisfiledModelIsListed() {
    const QJsonObject before = cli("classify scans --accuracy --json").json();
    QCOMPARE(before["models"], 91);
    QVERIFY(before["right"].toInt() > 80);
    QCOMPARE(cli("edit scans --set class=Stray --model " + classes_[1][2]).status, 0);
    QVERIFY(column("classify scans --misfiled", "suggestions", "class").contains("Stray"));
    QVERIFY(cli("classify scans --accuracy --json").json()["right"].toInt() < before["right"].toInt());
  }

  void theMapIsRepeatableAndNeedsNoLabels() {
    const QJsonObject map = cli("map scans --csv map.csv --json").json();
    QCOMPARE(map["models"].toArray().size(), 91);
    QVERIFY(map["agreement"].toDouble() > 0.85);
    QVERIFY(contentsOf(scratch_.root / "map.csv").find("group,x,y,class,file") != std::string::npos);

    QCOMPARE(cli("edit scans --library other --all --set class=").status, 0);
    const QJsonObject again = cli("map scans --library other --threads 1 --json").json();
    QVERIFY(again["agreement"].isNull());
    for (qsizetype row = 0; row < 91; ++row) {
      for (const char* key : {"x", "y", "group"})
        QCOMPARE(again["models"][row][key], map["models"][row][key]);
    }
    QCOMPARE(cli("classify scans --library other").status, 1);
  }
};

QTEST_GUILESS_MAIN(CurationCliTest)
#include "curation_cli_test.moc"
