#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "tests/cli/run_cli.h"
#include "tests/support/file_contents.h"

namespace likeness {
namespace {

using test::bytesOf;
using test::CliResult;

}  // namespace

class GermanCliTest : public QObject {
  Q_OBJECT

  /// Qt reads the locale's name, so the locale need not be installed.
  CliResult run(const char* locale, const QString& line) {
    for (const char* variable : {"LANG", "LC_MESSAGES", "LC_NUMERIC"}) qputenv(variable, locale);
    return test::runCli(line.split(' '), folder_.path());
  }
  CliResult german(const QString& line) { return run("de_DE.UTF-8", line); }
  CliResult english(const QString& line) { return run("C.UTF-8", line); }

  void write(const QString& name, const QByteArray& contents) {
    QFile file(folder_.filePath(name));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(contents);
  }

  QTemporaryDir folder_;

private Q_SLOTS:
  void initTestCase() {
    for (const char* variable : {"LIKENESS_LANGUAGE", "LANGUAGE", "LC_ALL"}) qunsetenv(variable);
    qputenv("LC_CTYPE", "C.UTF-8");
    qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
    QCOMPARE(german("sample vases --count 40 --triangles 300").status, 0);
    const QString first = german("list vases --json").json()["models"][0]["file"].toString();
    QVERIFY(QFile::copy(folder_.filePath("vases/" + first),
                        folder_.filePath("vases/copy." + first.section('.', -1))));
    write("query.obj", "v 0 0 0\nv 1.5 0 0\nv 0 1 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n");
  }

  void followsTheSystem() {
    QVERIFY(german("--help").out.contains("Befehle:"));
    QVERIFY(run("fr_CA.UTF-8", "--help").out.contains("Commandes"));
    QVERIFY(run("ja_JP.UTF-8", "--help").out.contains("Commands:"));
    qputenv("LIKENESS_LANGUAGE", "en");
    const CliResult overruled = german("--help");
    qunsetenv("LIKENESS_LANGUAGE");
    QVERIFY(overruled.out.contains("Commands:"));
  }

  void keepsItsExitStatuses() {
    const CliResult wrong = german("search vases query.obj --method dsr");
    QCOMPARE(wrong.status, 2);
    QVERIFY2(wrong.err.contains("braucht ein Maß"), qUtf8Printable(wrong.err));
    QCOMPARE(german("info absent.obj").status, 1);
  }

  void passesItsLanguageToTheReader() {
    write("empty.wrl", "#VRML V2.0 utf8\nGroup {}\n");
    QVERIFY(german("info empty.wrl").err.contains("Ihre Szene enthält keine Oberfläche."));
    QVERIFY(german("info empty.wrl --json").err.contains("Its scene holds no surface."));
  }

  void writesTheSameData_data() {
    QTest::addColumn<QString>("line");
    for (const char* line :
         {"info query.obj --json", "methods --json", "search vases query.obj --json", "evaluate vases --json",
          "duplicates vases --json", "search vases query.obj --where height>1.5cm --csv out.csv",
          "list vases --csv out.csv", "map vases --csv out.csv", "duplicates vases --csv out.csv",
          "classify vases --csv out.csv", "export vases --catalogue --output out.csv",
          "export vases --user-data --output out.json", "export vases --features d2 --output out.csv",
          "export vases --matrix default --output out.npy", "evaluate vases --method d2:l1 --output out.csv"})
      QTest::newRow(line) << line;
  }

  /// Each language has its own library, so that neither is served what the other stored.
  void writesTheSameData() {
    QFETCH(QString, line);
    const QString output = folder_.filePath(line.section(' ', -1));
    const auto dataIn = [&](const char* locale) {
      QFile::remove(output);
      const CliResult result = run(locale, line.contains("vases") ? line + " --library " + locale : line);
      if (result.status != 0) return QByteArray();
      if (line.endsWith("--json")) return result.out.toUtf8();
      // Each library numbers its models in the order in which their reading ended.
      if (line.endsWith(".json"))
        return QString(bytesOf(output)).remove(QRegularExpression(R"("id": \d+)")).toUtf8();
      return bytesOf(output);
    };
    const QByteArray expected = dataIn("C.UTF-8");
    QVERIFY(expected.size() > 50);
    QCOMPARE(dataIn("de_DE.UTF-8"), expected);
  }

  void keepsDecimalPointsInLatex() {
    const QString table = german("evaluate vases --method d2:l1 --format latex").out;
    QVERIFY2(table.contains("Kennzahlen") && table.contains(QRegularExpression(R"(d2:l1 & .*\d\.\d{3})")),
             qUtf8Printable(table));
  }

  void importsWhatTheOtherLanguageExported() {
    QCOMPARE(german("edit vases --all --set Gewicht=1.25 --set notes=Größe").status, 0);
    QCOMPARE(german("export vases --catalogue --output first.csv").status, 0);
    QCOMPARE(english("import vases --catalogue first.csv --library fresh").status, 0);
    QCOMPARE(english("export vases --catalogue --output second.csv --library fresh").status, 0);
    QVERIFY(bytesOf(folder_.filePath("second.csv")).contains("1.25"));
    QCOMPARE(bytesOf(folder_.filePath("second.csv")), bytesOf(folder_.filePath("first.csv")));
    QVERIFY(german("import vases --catalogue second.csv").out.contains("Geänderte Modelle: 0."));
    QVERIFY(english("index vases").out.contains("(0 new, 0 changed, 0 moved)"));
  }
};

}  // namespace likeness

QTEST_GUILESS_MAIN(likeness::GermanCliTest)
#include "german_cli_test.moc"
