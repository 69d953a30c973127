#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <clocale>

#include "tests/cli/run_cli.h"
#include "tests/support/paths.h"

using namespace likeness::test;

namespace {

QString casePath(const QString& name) {
  return QString::fromStdString(dataPath("mesh-cases")) + '/' + name;
}

bool matches(double value, const QString& expected) {
  return expected == "-" || std::abs(value - expected.toDouble()) <= 1e-4 * expected.toDouble();
}

QString causeIn(const QString& name) {
  const std::pair<const char*, const char*> causes[] = {
      {"empty", "is empty"},          {"web_page", "web page"},       {"sidecar", "macOS"},
      {"no_area", "no surface area"}, {"point_cloud", "point cloud"}, {"truncated", "cut off"},
      {"_index", "out of range"},     {"missing_bin", "is missing"}};
  for (const auto& [kind, cause] : causes) {
    if (name.contains(kind)) return cause;
  }
  return "a cause that this test knows";
}

}  // namespace

class InfoTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void initTestCase() {
    QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales_.filePath("de_DE")}),
             0);
    qputenv("LOCPATH", locales_.path().toUtf8());
    QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr);
    QCOMPARE(*std::localeconv()->decimal_point, ',');
    std::setlocale(LC_NUMERIC, "C");
    qunsetenv("LC_ALL");
    qputenv("LC_CTYPE", "C.UTF-8");
  }

  void givesTheKnownAnswer_data() {
    QTest::addColumn<QStringList>("row");
    QTest::addColumn<QByteArray>("locale");
    QFile table(casePath("expected.tsv"));
    QVERIFY(table.open(QIODevice::ReadOnly));
    for (const QString& line : QString(table.readAll()).split('\n', Qt::SkipEmptyParts).mid(1)) {
      const QStringList row = line.split('\t');
      for (const char* locale : {"C", "de_DE"})
        QTest::addRow("%s %s", qUtf8Printable(row[0]), locale) << row << QByteArray(locale);
    }
  }

  void givesTheKnownAnswer() {
    QFETCH(QStringList, row);
    QFETCH(QByteArray, locale);
    qputenv("LANG", locale);
    qputenv("LC_NUMERIC", locale);
    qputenv("LC_MESSAGES", "C");
    const CliResult result = runCli({"info", "--json", casePath(row[0])});
    if (row[1] == "refuse") {
      QCOMPARE(result.status, 1);
      QVERIFY2(result.err.contains(row[0]) && result.err.section(row[0], 1).contains(causeIn(row[0])),
               qUtf8Printable(result.err));
      return;
    }
    QVERIFY2(result.status == 0, qUtf8Printable(result.err));
    const QJsonObject info = result.json();
    QVERIFY(matches(info["triangles"].toDouble(), row[2]));
    QVERIFY(matches(info["area"].toDouble(), row[3]));
    QVERIFY(matches(info["volume"].toDouble(), row[4]));
    std::array<double, 3> extents{};
    for (int axis = 0; axis < 3; ++axis) extents[axis] = info["extents"][axis].toDouble();
    std::ranges::sort(extents, std::greater());
    for (int axis = 0; axis < 3; ++axis) QVERIFY(matches(extents[axis], row[5].section(',', axis, axis)));
    QCOMPARE(result.err.contains("NaN"), row[0] == "obj_nan.obj");
    QCOMPARE(result.err.contains("faces are flipped"), row[0] == "obj_flipped.obj");
    QCOMPARE(result.err.isEmpty(), row[0] != "obj_nan.obj" && row[0] != "obj_flipped.obj");
  }

  void saysWhetherTheUnitIsKnown() {
    const QJsonObject soup = runCli({"info", "--json", casePath("stl_binary_solid.stl")}).json();
    QVERIFY(soup["unit"].isNull());
    QVERIFY(soup["closed"].toBool());
    QCOMPARE(runCli({"info", "--json", casePath("dae_units_mm.dae")}).json().value("unit"), "m");
    const QString text = runCli({"info", casePath("dae_units_mm.dae")}).out;
    QVERIFY2(text.contains("4.5 × 2.75 × 0.75 m") && text.contains("0.001 m"), qUtf8Printable(text));
  }

  void namesAMissingReaderProgram() {
    const QTemporaryDir folder;
    QVERIFY(QFile::copy(cliPath(), folder.filePath("likeness-cli")));
    QProcess alone;
    alone.start(folder.filePath("likeness-cli"), {"info", casePath("wrl_plain.wrl")});
    QVERIFY(alone.waitForFinished());
    QCOMPARE(alone.exitCode(), 1);
    QVERIFY(alone.readAllStandardError().contains("likeness-reader"));
  }

private:
  QTemporaryDir locales_;
};

QTEST_GUILESS_MAIN(InfoTest)
#include "info_test.moc"
