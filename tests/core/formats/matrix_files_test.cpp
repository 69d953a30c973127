#include "core/formats/matrix_files.h"
#include "tests/support/file_contents.h"

#include <sys/stat.h>

#include <QTemporaryDir>
#include <QTest>
#include <limits>

#include "core/base/error.h"
#include "core/formats/terminal_text.h"
#include "core/formats/write_file.h"
#include "tests/support/paths.h"

using namespace likeness;
using test::bytesOf;
namespace fs = std::filesystem;

namespace {

/// What NumPy was given for the files in tests/data/npy.
const Matrix saved{{1, 2, 3}, {4, 5, 100}};

QString refusalOf(Matrix (*read)(const fs::path&), const fs::path& path) {
  try {
    read(path);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace

class MatrixFilesTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  [[nodiscard]] fs::path pathOf(const char* name) const { return folder_.filePath(name).toStdString(); }

private Q_SLOTS:
  void readsWhatNumPyWrites() {
    for (const std::string kind : {"float32", "float16", "float32_big_endian", "float64_big_endian", "int64",
                                   "int16_big_endian", "uint8", "fortran_order", "version_2"}) {
      QVERIFY2(readNpy(test::dataPath("npy/good_" + kind + ".npy")) == saved, kind.c_str());
    }
    QVERIFY(readNpy(test::dataPath("npy/one_dimension.npy")) == saved.topRows(1));
  }

  void writesWhatNumPyWrites() {
    const QByteArray expected = bytesOf(test::dataPath("npy/good_float32.npy"));
    writeNpy(pathOf("αγγεία.npy"), saved);
    QCOMPARE(bytesOf(pathOf("αγγεία.npy")), expected);
    writeNpy(pathOf("bands.npy"), 2, 3, [](std::size_t row) { return Matrix(saved.row(row)); });
    QCOMPARE(bytesOf(pathOf("bands.npy")), expected);
  }

  void namesTheCauseOfARefusal() {
    QVERIFY(refusalOf(readNpy, test::dataPath("npy/three_dimensions.npy")).contains("3 dimensions"));
    QVERIFY(refusalOf(readNpy, test::dataPath("npy/complex.npy")).contains("real numbers"));
    QVERIFY(refusalOf(readNpy, test::dataPath("npy/too_large.npy")).contains("[1, 2]"));
    QVERIFY(refusalOf(readNpy, test::dataPath("npy/archive.npz")).contains("numpy.save"));
    QVERIFY(refusalOf(readNpy, pathOf("absent.npy")).contains("absent.npy"));
    QVERIFY(refusalOf(readDistanceMatrix, test::dataPath("npy/good_float32.npy")).contains("square"));
  }

  void refusesEveryCutAndFalseSize() {
    const QByteArray whole = bytesOf(test::dataPath("npy/good_int16_big_endian.npy"));
    for (qsizetype size = 0; size < whole.size(); ++size) {
      writeFile(pathOf("cut.npy"), whole.first(size));
      QVERIFY(!refusalOf(readNpy, pathOf("cut.npy")).isEmpty());
    }
    for (const QByteArray shape :
         {"(2000000000, 2000000000)}", "(99999999999999999999, 3)}", "(2000000000, 0)}"}) {
      writeFile(pathOf("vast.npy"), QByteArray(whole).replace(whole.indexOf('('), shape.size(), shape));
      QVERIFY(refusalOf(readNpy, pathOf("vast.npy")).contains(QRegularExpression("promises|no values")));
    }
  }

  void distanceMatricesRoundTrip() {
    const Matrix distances{{0, 1.5F}, {std::numeric_limits<float>::infinity(), 0}};
    for (const char* name : {"d.matrix", "d.npy"}) {
      writeDistanceMatrix(pathOf(name), distances);
      QVERIFY(readDistanceMatrix(pathOf(name)) == distances);
    }
    QCOMPARE(fs::file_size(pathOf("d.matrix")), 16U);
    writeFile(pathOf("d.matrix"), QByteArray(20, '\0'));
    QVERIFY(refusalOf(readDistanceMatrix, pathOf("d.matrix")).contains("20 bytes"));
    writeFile(pathOf("d.matrix"), QByteArray(16, '\xff'));
    QVERIFY(refusalOf(readDistanceMatrix, pathOf("d.matrix")).contains("NaN"));
  }

  void doubleDistancesKeepTheirOrder() {
    const auto read = [&](const std::vector<double>& values, const char* fortranOrder) {
      const QByteArray header =
          QByteArray("{'descr': '<f8', 'shape': (3, 3), 'fortran_order': ") + fortranOrder + "}\n";
      writeFile(pathOf("wide.npy"),
                QByteArray("\x93NUMPY\1") + '\0' + static_cast<char>(header.size()) + '\0' + header +
                    QByteArray(reinterpret_cast<const char*>(values.data()), 9 * sizeof(double)));
      return readDistanceMatrix(pathOf("wide.npy"));
    };
    for (const auto& [near, far] : {std::pair(1e60, 2e60), {1e-50, 2e-50}, {1, 1 + 1e-9}}) {
      const std::vector<double> values{NAN, far, near, near, NAN, near, far, near, NAN};
      QVERIFY(read(values, "False") == (Matrix{{0, 2, 1}, {1, 0, 1}, {2, 1, 0}}));
      QVERIFY(read(values, "True") == (Matrix{{0, 1, 2}, {2, 0, 1}, {1, 1, 0}}));
    }
    QVERIFY_THROWS_EXCEPTION(Error, read({0, 0.1, NAN, 1, 0, 1, 1, 1, 0}, "False"));
    writeNpy(pathOf("own.npy"), Matrix{{NAN, 1}, {2, NAN}});
    QVERIFY(readDistanceMatrix(pathOf("own.npy")) == (Matrix{{0, 1}, {2, 0}}));
  }

  void aFailedWriteLeavesTheOldFile() {
    const QTemporaryDir folder;
    const fs::path path = folder.filePath("kept.txt").toStdString();
    writeFile(path, QByteArray("old"));
    const auto interrupted = [](QIODevice& file) {
      file.write("new");
      throw Cancelled();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled, writeFile(path, interrupted));
    QCOMPARE(bytesOf(path), "old");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept.txt"});
    QVERIFY_THROWS_EXCEPTION(Error, writeFile(pathOf("no/such/folder.txt"), QByteArray("new")));
  }

  void aPipeIsNeverReplaced() {
    QCOMPARE(mkfifo(pathOf("pipe").c_str(), 0600), 0);
    QVERIFY_THROWS_EXCEPTION(Error, writeFile(pathOf("pipe"), QByteArray("new")));
    QVERIFY(fs::is_fifo(pathOf("pipe")));
  }

  void namesCannotSteerATerminal() {
    QCOMPARE(printable("a\x1b[2J\nü\u2066b\u2069"), "a\\x1b[2J\\x0aü\\u2066b\\u2069");
    QCOMPARE(displayWidth("vase"), 4U);
    QCOMPARE(displayWidth("壺e\u0301"), 3U);
  }
};

QTEST_GUILESS_MAIN(MatrixFilesTest)
#include "matrix_files_test.moc"
