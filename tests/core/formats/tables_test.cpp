#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/formats/cla.h"
#include "core/formats/csv.h"
#include "core/formats/label_file.h"
#include "core/formats/model_names.h"
#include "core/formats/report_text.h"

using namespace likeness;
using Strings = std::vector<std::string>;

namespace {

const Strings paths = {"db/m1.off", "db/m2.off", "jars/Gefäß 3.obj"};
const QByteArray cla = "PSB 1\n3 3\n\nvessel 0 0\n\njar vessel 2\n2\n1\n\n-1 0 1\n77\n";

}  // namespace

class TablesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void labelsAsPeopleSaveThem_data() {
    QTest::addColumn<QByteArray>("contents");
    const QByteArray clean = "file,class\ndb/m1.off,Jar\ndb/m2.off,\njars/Gefäß 3.obj,Jar\n";
    const auto changed = [&](const char* from, const char* to) {
      return QByteArray(clean).replace(from, to);
    };
    QTest::newRow("clean") << clean;
    QTest::newRow("no final newline") << clean.chopped(1);
    QTest::newRow("CRLF") << changed("\n", "\r\n");
    QTest::newRow("CR") << changed("\n", "\r");
    QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean;
    QTest::newRow("UTF-16 and tabs") << QByteArray(QStringEncoder(
        QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(changed(",", "\t"))));
    QTest::newRow("semicolons") << "sep=;\n" + changed(",", ";");
    QTest::newRow("titles") << "Model,\nFinds, 2019; trench 4\n,\n" + clean;
    QTest::newRow("blank rows") << changed("\n", "\n,\n\n");
    QTest::newRow("empty columns") << changed("\n", ",,\n");
    QTest::newRow("spaces") << changed(",", " , ");
    QTest::newRow("other headings") << changed("file,class", "\"File Name\",CATEGORY");
    QTest::newRow("joined files") << clean + clean;
    QTest::newRow("short row") << changed("m2.off,", "m2.off");
    QTest::newRow("R's blank") << changed("m2.off,", "m2.off,NA");
    QTest::newRow("class in another case") << changed("obj,Jar", "obj,jar\u00A0");
    QTest::newRow("full-width class") << changed("obj,Jar", "obj,Ｊａｒ.");
    QTest::newRow("no-break space") << changed("ß 3", "ß\u00A03");
    QTest::newRow("Windows paths") << changed("db/", "C:\\Finds\\DB\\");
    QTest::newRow("bare names") << changed("db/", "").replace(".off", "");
    QTest::newRow("decomposed accents") << changed("ä", "a\u0308");
    QTest::newRow("remarks") << QByteArray(
        "note,class,file\n12\" wide,Jar,db/m1.off\n\"two\nlines, \"\"quoted\"\"\",Jar,jars/Gefäß 3.obj\n");
  }

  void labelsAsPeopleSaveThem() {
    QFETCH(QByteArray, contents);
    const LabelFile read = readLabelFile(saved("labels.csv", contents), paths);
    QCOMPARE(read.labels, (Strings{"Jar", "", "Jar"}));
    QCOMPARE(read.missing, Strings());
  }

  void refusalsNameTheCause_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* name, const QByteArray& contents, const char* message) {
      QTest::newRow(message) << name << contents << message;
    };
    row("a.csv", "", "no header row with a \"file\" column");
    row("a.csv", "file,period\nm1,Geometric\n", "no \"class\" column");
    row("a.csv", "file,class\nm1,Gef\xE4\xDF\n", "not UTF-8");
    row("a.csv", "file,class\r\n\r\nm1,Jar, tall\r\n", "line 3: The row has more cells");
    row("a.csv", "file,class\nm1,\"Jar\nm2,Cup\n", "line 2: A quote is never closed");
    row("a.csv", "file,class\n\nm1,\"Jar\nm2,\"Cup\"\n", "line 3: A quote is never closed");
    row("a.csv", "file,class\nm1,Jar\nm1.off,Cup\n", "line 3: db/m1.off is in two classes");
    row("a.cla", "<html>", "must start with \"PSB 1\"");
    row("a.cla", QByteArray(cla).replace("2\n1\n", "2\n"),
        "line 6: The class jar should have 2 models, but 1");
    row("a.cla", QByteArray(cla).replace("2\n1\n", "2\n1\n5\n"), "should have 2 models, but 3");
  }

  void refusalsNameTheCause() {
    QFETCH(QString, name);
    QFETCH(QByteArray, contents);
    QFETCH(QString, message);
    const QString error = errorFrom(saved(name, contents), paths);
    QVERIFY2(error.contains(message), qPrintable(error));
  }

  void namesakesInTwoFoldersAreAmbiguous() {
    const std::filesystem::path file = saved("a.csv", "file,class\n1,Jar\n");
    QVERIFY(errorFrom(file, {"a/1.obj", "b/1.obj"}).contains("could be a/1.obj or b/1.obj"));
    QCOMPARE(readLabelFile(file, Strings{"a/1.obj", "a/1.stl"}).labels, (Strings{"Jar", "Jar"}));

    ModelNames names(Strings{"1.obj", "a/1.obj", "a/X.obj", "a/x.obj"});
    QCOMPARE(names.find("./1.obj"), std::vector<std::size_t>{0});
    QCOMPARE(names.find("/finds/a/1.obj"), std::vector<std::size_t>{1});
    QCOMPARE(names.find("x"), std::vector<std::size_t>{3});
  }

  void classificationsHaveAHierarchy() {
    for (const QByteArray& contents :
         {cla, QByteArray(cla).replace("\n", " \r\n").replace("2 \r\n1", "2\t1")}) {
      const std::filesystem::path file = saved("train.CLA", contents);
      const LabelFile read = readLabelFile(file, paths);
      QCOMPARE(read.labels, (Strings{"vessel > jar", "vessel > jar", ""}));
      QCOMPARE(read.missing, Strings{"77"});
      QCOMPARE(readLabelsInOrder(file).labels, (Strings{"vessel > jar", "vessel > jar", "-1"}));
    }
  }

  void aCutClassificationIsRefused() {
    // The last id is the only thing that can lose a digit unnoticed.
    for (qsizetype size = 0; size < cla.size() - 2; ++size)
      QVERIFY_THROWS_EXCEPTION(Error, readCla(saved("cut.cla", cla.first(size))));
  }

  void numbersHaveEitherDecimalMark() {
    const CsvTable table = readCsv(saved("a.csv", "sep=;\n1,5;-2e3\n+,25;−4.5\n"));
    QCOMPARE(table.rows.size(), 2U);
    QCOMPARE(parseNumber(table.rows[0].cells[0]), 1.5);
    QCOMPARE(parseNumber(table.rows[0].cells[1]), -2000.0);
    QCOMPARE(parseNumber(table.rows[1].cells[0]), 0.25);
    QCOMPARE(parseNumber(table.rows[1].cells[1]), -4.5);
    for (const char* text : {"", "nan", "inf", "1,234.5", "12 cm", "+-1"}) QVERIFY(!parseNumber(text));
    QVERIFY(mayGroupDigits("1,234") && !mayGroupDigits("0,234") && !mayGroupDigits("1,23"));
  }

  void formulasAreWrittenAsText() {
    const Table table{.columns = {{"a"}, {"b"}, {"c"}, {"d"}}, .rows = {{"=1+1", "@x", "-1", -0.5}}};
    QCOMPARE(csvText(table), "a,b,c,d\n'=1+1,'@x,-1,-0.5\n");
  }

  void anyTextComesBackUnchanged() {
    const Strings pieces = {"=",  "'", "\"", ",", ";", "|", "\t", "\n",
                            "\r", " ", "-",  "+", "@", "1", "x",  "壺"};
    Random random(5);
    Table table{.columns = {{"file"}, {"text"}, {"more"}}};
    for (int row = 0; row < 3000; ++row) {
      std::string text;
      for (std::size_t length = random.below(6); length > 0; --length)
        text += pieces[random.below(pieces.size())];
      table.rows.push_back({"m", text, text});
    }
    const std::filesystem::path file = saved("out.csv", "");
    writeCsv(file, table);
    const CsvTable read = readCsv(file, fileColumnNames);
    QCOMPARE(read.rows.size(), table.rows.size());
    for (std::size_t row = 0; row < read.rows.size(); ++row) {
      const auto& text = std::get<std::string>(table.rows[row][1]);
      QCOMPARE(read.rows[row].cells, (Strings{"m", text, text}));
    }
  }

  void aTallLatexTableRunsOverPages() {
    Report report{{}, {{.id = "ranks", .title = "Ranks", .columns = {{"rank", "Rank", 0}}, .rows = {{1.0}}}}};
    QVERIFY(reportText(report, ReportFormat::Latex).ends_with("\\end{tabular}}\n\\end{table}\n"));
    report.tables[0].rows.resize(100, {1.0});
    const QString latex = QString::fromStdString(reportText(report, ReportFormat::Latex));
    QVERIFY(latex.endsWith("\\end{longtable}}\n"));
    QCOMPARE(latex.count("\\caption"), 1);
    QCOMPARE(latex.count("Rank \\\\"), 2);
  }

  void everyFormatHoldsTheTableAndTheFacts() {
    const Report report{{{"version", "1.2"}},
                        {{.id = "results",
                          .title = "Scores",
                          .columns = {{"method", "Method"}, {"ft", "FT", 2}},
                          .rows = {{"[a]_50%", 0.126}, {"壺", 0.5}, {"\\x", std::nan("")}},
                          .emphasis = Table::Emphasis::BestInColumn}}};
    QCOMPARE(reportText(report, ReportFormat::Terminal),
             "version: 1.2\n\nScores\nMethod     FT\n[a]_50%  0.13\n壺       0.50*\n\\x\n");
    QCOMPARE(reportText(report, ReportFormat::Csv),
             "method,ft,version\n[a]_50%,0.126,1.2\n壺,0.5,1.2\n\\x,,1.2\n");

    const QString latex = QString::fromStdString(reportText(report, ReportFormat::Latex));
    QVERIFY(latex.startsWith("% version: 1.2\n"));
    QVERIFY(latex.contains("{[}a]\\_50\\% & 0.13 \\\\\n壺 & \\textbf{0.50} \\\\\n\\textbackslash{}x & "));

    const auto json =
        QJsonDocument::fromJson(QByteArray::fromStdString(reportText(report, ReportFormat::Json)));
    QCOMPARE(json["version"].toString(), "1.2");
    QCOMPARE(json["results"][0]["ft"].toDouble(), 0.126);
    QVERIFY(json["results"][2]["ft"].isNull());
  }

private:
  std::filesystem::path saved(const QString& name, const QByteArray& contents) {
    std::filesystem::path file = folder_.filePath(name).toStdString();
    QFile out(file);
    if (!out.open(QIODevice::WriteOnly) || out.write(contents) != contents.size())
      qFatal("cannot save a file");
    return file;
  }

  static QString errorFrom(const std::filesystem::path& file, const Strings& models) {
    try {
      readLabelFile(file, models);
    } catch (const Error& error) {
      return error.what();
    }
    return "no error";
  }

  QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
