#include <QFile>
#include <QTest>

#include "core/base/error.h"
#include "core/formats/mesh_file.h"
#include "core/geometry/mesh_summary.h"
#include "tests/support/paths.h"

using namespace likeness;

namespace {

bool near(double value, const QString& expected) {
  return expected == "-" || std::abs(value - expected.toDouble()) <= 1e-4 * expected.toDouble();
}

}  // namespace

class MeshCasesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void holds_data() {
    QTest::addColumn<QStringList>("row");
    QFile table(test::dataPath("mesh-cases/expected.tsv"));
    QVERIFY(table.open(QIODevice::ReadOnly));
    for (const QString& line : QString(table.readAll()).split('\n', Qt::SkipEmptyParts).mid(1)) {
      const QStringList row = line.split('\t');
      QTest::newRow(qUtf8Printable(row[0])) << row;
    }
  }

  void holds() {
    QFETCH(QStringList, row);
    const auto path = test::dataPath("mesh-cases") / row[0].toStdString();
    for (const bool appearance : {false, true}) {
      if (row[1] == "refuse") {
        QVERIFY_THROWS_EXCEPTION(Error, readMesh(path, {.appearance = appearance}));
        continue;
      }
      const MeshFile file = readMesh(path, {.appearance = appearance});
      MeshSummary summary = scaled(summarise(file.mesh), file.metresPerUnit.value_or(1));
      QVERIFY(near(summary.triangles, row[2]));
      QVERIFY(near(summary.area, row[3]));
      QVERIFY(near(summary.volume, row[4]));
      std::ranges::sort(summary.extents, std::greater());
      for (int axis = 0; axis < 3; ++axis)
        QVERIFY(near(summary.extents[axis], row[5].section(',', axis, axis)));
    }
  }
};

QTEST_GUILESS_MAIN(MeshCasesTest)
#include "mesh_cases_test.moc"
