#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "core/formats/csv.h"
#include "core/formats/text_file.h"
#include "core/formats/write_file.h"
#include "core/library/sample_collection.h"
#include "tests/cli/run_cli.h"
#include "tests/support/paths.h"

using namespace likeness;
using test::CliResult;

class EvaluateTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void initTestCase() { writeSampleCollection(path("pots"), {}, 4 * sampleClassCount, {.triangles = 600}); }

  void theDefaultMethodBeatsChance() {
    const QJsonValue json = evaluate({"--random", "--json"}).json();
    QCOMPARE(json["models"].toInt(), 52);
    QCOMPARE(json["queries"].toInt(), 52);
    QCOMPARE(json["results"][0]["method"].toString(), "default");
    QCOMPARE_GT(json["results"][0]["ft"].toDouble(), 0.6);
    QCOMPARE(json["results"][1]["ft"].toDouble(), 0.058824);
    QVERIFY(!json["version"].toString().isEmpty());
  }

  void anExportedMatrixScoresAsItsMethod() {
    const QString method = "2*dbf:l1+cord[bins=16]:chi2";
    QCOMPARE(run({"export", "pots", "--matrix", method, "--output", "d.npy", "--ids", "ids.txt"}).status, 0);
    std::string labels = "file,class\nlost.obj,Amphora\n";
    for (const std::string& id : readLines(path("ids.txt")))
      labels += id + "," + id.substr(0, id.find('/')) + "\n";
    writeFile(path("labels.csv"), QByteArrayView(labels));

    const CliResult scored = run({"score", "d.npy", "--labels", "labels.csv", "--ids", "ids.txt", "--json"});
    QVERIFY2(scored.err.contains("lost.obj"), qPrintable(scored.err));
    QJsonObject result = scored.json()["results"].toArray().first().toObject();
    result["method"] = method;
    QCOMPARE(evaluate({"--method", method, "--labels", "labels.csv", "--json"}).json()["results"].toArray(),
             QJsonArray{result});

    const CliResult unnamed = run({"score", "d.npy", "--labels", "labels.csv"});
    QCOMPARE(unnamed.status, 1);
    QVERIFY(unnamed.err.contains("52 rows") && unnamed.err.contains("--ids"));
  }

  void aMatrixFollowsItsClassification() {
    // Each model is nearest to its own class, and then to its sister class.
    std::vector<float> distances(81);
    for (int i = 0; i < 81; ++i) distances[i] = i / 27 == i % 9 / 3 ? 1 : (i < 54 && i % 9 < 6 ? 2 : 3);
    writeFile(path("x.matrix"), QByteArrayView(std::as_bytes(std::span(distances))));
    writeFile(path("x.cla"),
              "PSB 1\n4 9\npot 0 0\njar pot 3\n9\n1\n5\ncup pot 3\n2\n8\n4\naxe 0 3\n3\n7\n6\n");
    for (const int level : {1, 2}) {
      const QJsonValue json =
          run({"score", "x.matrix", "--labels", "x.cla", "--level", QString::number(level), "--json"}).json();
      QCOMPARE(json["classes"].toInt(), level + 1);
      QCOMPARE(json["results"][0]["map"].toDouble(), 1.0);
    }
    QCOMPARE(run({"score", "x.matrix", "--labels", "x.cla", "--output", "./x.cla"}).status, 2);
  }

  void aPairingWithNoMeaningHasNoScore() {
    const QJsonValue json =
        evaluate({"--descriptors", "area-volume", "--measures", "l2,jsd", "--json"}).json();
    QVERIFY(json["results"][0]["ft"].isDouble());
    QCOMPARE(json["results"][1]["method"].toString(), "area-volume:jsd");
    QVERIFY(json["results"][1]["ft"].isNull() && json["results"][1]["not_applicable"].isString());
  }

  void gregorsStudyHasHisFigures() {
    const QJsonValue json = evaluate({"--study", "gregor", "--json"}).json();
    QCOMPARE(json["grid"].toArray().size(), 17);
    QCOMPARE(json["grid"][0].toObject().size(), 1 + 14);
    QCOMPARE(json["fusions"].toArray().size(), 16);
    QVERIFY(json["fusions"][0]["best-cv"].isDouble() && json["tiles"][0]["count"].isDouble());
    QCOMPARE(json["fusions"][0]["chi2"],
             evaluate({"--method", "cpx:chi2+dbf:chi2+dsr:chi2+sil:chi2+vox:chi2", "--json"})
                 .json()
                 .value("results")[0]["ft"]);
  }

  void goodallsStudySweepsAndWritesEachTable() {
    QCOMPARE(evaluate({"--study", "goodall", "--sweep", "bins=8,64", "--output", "g.csv"}).status, 0);
    const CsvTable table = readCsv(path("g-descriptors.csv"));
    const CsvTable sweep = readCsv(path("g-sweep.csv"));
    QCOMPARE(table.rows.size(), 1U + 6 + 1);
    QCOMPARE(table.rows.back().cells[0], "random");
    QVERIFY(std::ranges::count(table.rows.back().cells, "goodall") > 0);
    QCOMPARE(sweep.rows[1].cells[0], "cord1[votes=vertex]:l2");
    QCOMPARE(sweep.rows[1].cells[2], table.rows[2].cells[2]);
    QVERIFY(sweep.rows[1].cells[1] != sweep.rows[1].cells[2]);
  }

  void collectionsArePooled() {
    writeSampleCollection(path("more"), {}, 3 * sampleClassCount, {.seed = 2, .triangles = 600});
    const QJsonValue json = evaluate({"--with", "more", "--method", "d2:l1", "--json"}).json();
    QCOMPARE(json["queries"].toInt(), 52 + 39);
    QCOMPARE(json["results"][1]["collection"].toString(), "more");
    QCOMPARE(json["results"][2]["collection"].toString(), "all");
  }

  void mistakesAreExplained() {
    writeFile(path("none.csv"), "file,class\n");
    const CliResult noQueries = evaluate({"--labels", "none.csv"});
    QCOMPARE(noQueries.status, 1);
    QVERIFY(noQueries.err.contains("nothing to score"));
    for (const QStringList& wrong : {QStringList{"--measures", "l1,taxicab"},
                                     {"--tables", "tiles"},
                                     {"--level", "5"},
                                     {"--sweep", "8,16"},
                                     {"--study", "smith"}}) {
      QCOMPARE(evaluate(wrong).status, 2);
    }
  }

  void goodallsAreaVolumeRowIsReproduced() {
    const auto psb = test::realCollection("psb-train");
    if (!psb) QSKIP("LIKENESS_DATA is not set");
    const QJsonValue row = run({"evaluate", psb->c_str(), "--protocol", "goodall", "--method",
                                "area-volume[origin=file]:l2", "--json"})
                               .json()["results"]
                               .toArray()
                               .first();
    for (const auto& [id, paper] : std::map<QString, double>{
             {"nn", 0.074}, {"ft", 0.143}, {"st", 0.183}, {"e", 0.080}, {"f", 0.094}, {"dcg", 0.392}}) {
      QCOMPARE_LE(std::abs(row[id].toDouble() - paper), 0.005);
    }
  }

private:
  [[nodiscard]] std::filesystem::path path(const QString& name) const {
    return folder_.filePath(name).toStdString();
  }
  [[nodiscard]] CliResult run(const QStringList& arguments) const {
    return test::runCli(arguments, folder_.path());
  }
  [[nodiscard]] CliResult evaluate(const QStringList& options) const {
    return run(QStringList{"evaluate", "pots"} + options);
  }

  QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(EvaluateTest)
#include "evaluate_test.moc"
