#pragma once

#include <QTest>

#include "core/base/error.h"
#include "core/formats/mesh_file.h"
#include "core/geometry/mesh_summary.h"
#include "tests/support/mesh_promises.h"

namespace likeness::test {

/// The message that `read` is refused with, or nothing.
template <class Read>
QString refusalOf(const Read& read) {
  try {
    read();
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

inline bool near(double value, double expected, double tolerance = 1e-4) {
  return std::abs(value - expected) <= tolerance * std::abs(expected);
}

/// Rows for a table of files: those that open, with their area in the declared unit, and those that are
/// refused.
inline void addFileColumns() {
  QTest::addColumn<QString>("extension");
  QTest::addColumn<QByteArray>("bytes");
  QTest::addColumn<double>("area");
  QTest::addColumn<QString>("refusal");
}
inline void opens(const char* name, const QString& extension, const QByteArray& bytes, double area) {
  QTest::addRow("%s %s", qPrintable(extension), name) << extension << bytes << area << QString();
}
inline void refused(const char* name, const QString& extension, const QByteArray& bytes,
                    const QString& reason) {
  QTest::addRow("%s %s", qPrintable(extension), name) << extension << bytes << 0.0 << reason;
}

inline MeshFile parse(const QByteArray& bytes, const QString& extension, bool appearance = false) {
  return parseMesh({bytes.begin(), bytes.end()}, "no-such-folder/mesh." + extension.toStdString(),
                   {.appearance = appearance});
}

inline void checkFileRow() {
  QFETCH(QString, extension);
  QFETCH(QByteArray, bytes);
  QFETCH(double, area);
  QFETCH(QString, refusal);
  for (const bool appearance : {false, true}) {
    MeshFile file;
    const QString message = refusalOf([&] { file = parse(bytes, extension, appearance); });
    QVERIFY2(refusal.isEmpty() ? message.isEmpty() : message.contains(refusal), qUtf8Printable(message));
    if (!refusal.isEmpty()) continue;
    QVERIFY(keepsPromises(file.mesh));
    const double found = scaled(summarise(file.mesh), file.metresPerUnit.value_or(1)).area;
    QVERIFY2(near(found, area), qPrintable(QString::number(found)));
  }
}

inline void writeBytes(const QString& path, const QByteArray& bytes) {
  QFile file(path);
  QVERIFY(file.open(QIODevice::WriteOnly));
  QCOMPARE(file.write(bytes), bytes.size());
}

}  // namespace likeness::test
