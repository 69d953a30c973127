#include <fmt/format.h>
#include <sys/stat.h>

#include <QDataStream>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <charconv>

#include "core/base/random.h"
#include "core/formats/mesh/text_scanner.h"
#include "core/formats/mesh_writer.h"
#include "tests/core/formats/mesh_checks.h"
#include "tests/support/shapes.h"

using namespace likeness;
using namespace likeness::test;

namespace {

// A right triangle with an area of 3.
const QByteArray points = "0 0 0\n2 0 0\n0 3 0\n";
const QByteArray objPoints = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";
const QByteArray plyVertices = "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
const QByteArray plyFaces = "element face 1\nproperty list uchar int vertex_indices\n";
const QByteArray facet =
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 0\nendloop\nendfacet\n";

QByteArray ply(const QByteArray& elements, const QByteArray& data, const QByteArray& encoding = "ascii") {
  return "ply\nformat " + encoding + " 1.0\n" + elements + "end_header\n" + data;
}

QByteArray replaced(QByteArray text, const char* from, const char* to) {
  return text.replace(from, to);
}

template <class... Values>
QByteArray packed(QDataStream::ByteOrder order, Values... values) {
  QByteArray bytes;
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream.setByteOrder(order);
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
  (stream << ... << values);
  return bytes;
}

QByteArray encode(const Mesh& mesh, const QString& encoding) {
  if (encoding == "obj") return QByteArray::fromStdString(toObj(mesh));
  if (encoding == "binary.ply") return QByteArray::fromStdString(toPly(mesh));
  if (encoding == "binary.stl") {
    QByteArray bytes = QByteArray("solid").leftJustified(80) +
                       packed(QDataStream::LittleEndian, static_cast<quint32>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
      bytes.append(12, '\0');
      for (const Vector3& corner : mesh.corners(triangle))
        bytes += packed(QDataStream::LittleEndian, corner.x(), corner.y(), corner.z());
      bytes.append(2, '\0');
    }
    return bytes;
  }
  const auto line = [](const Vector3& point) {
    return fmt::format("{} {} {}\n", point.x(), point.y(), point.z());
  };
  std::string text;
  if (encoding == "text.stl") {
    for (const Triangle& triangle : mesh.triangles) {
      text += "facet normal 0 0 0\n outer loop\n";
      for (const Vector3& corner : mesh.corners(triangle)) text += "  vertex " + line(corner);
      text += " endloop\nendfacet\n";
    }
    return QByteArray::fromStdString("solid\n" + text + "endsolid");
  }
  for (const Vector3& vertex : mesh.vertices) text += line(vertex);
  for (const auto& [a, b, c] : mesh.triangles) text += fmt::format("3 {} {} {}\n", a, b, c);
  const QByteArray vertices = QByteArray::number(std::ssize(mesh.vertices));
  const QByteArray faces = QByteArray::number(std::ssize(mesh.triangles));
  if (encoding == "off") return "OFF\n" + vertices + ' ' + faces + " 0\n" + text.c_str();
  return ply(replaced(plyVertices, "3", vertices) + replaced(plyFaces, "1", faces), text.c_str());
}

bool sameSurface(const Mesh& a, const Mesh& b) {
  return std::ranges::equal(a.triangles, b.triangles, [&](const Triangle& s, const Triangle& t) {
    const auto first = a.corners(s);
    const auto second = b.corners(t);
    for (int i = 0; i < 3; ++i) {
      if ((first[i].cast<double>() + a.origin - second[i].cast<double>() - b.origin).norm() >
          1e-6 * (1 + first[i].norm() + second[i].norm()))
        return false;
    }
    return true;
  });
}

void addEncodings() {
  QTest::addColumn<QString>("encoding");
  for (const char* name : {"obj", "off", "text.ply", "binary.ply", "text.stl", "binary.stl"})
    QTest::newRow(name) << name;
}

void addObjRows() {
  const QByteArray plain = objPoints + "f 1 2 3\n";
  opens("old Mac lines", "obj", replaced(plain, "\n", "\r"), 3);
  opens("UTF-16", "obj",
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)), 3);
  opens("tabs and indents", "obj", replaced(replaced(plain, " ", " \t"), "\n", " \n  "), 3);
  opens("backslash ends a comment", "obj", "# C:\\scans\\\n" + plain, 3);
  opens("comments after data", "obj", replaced(plain, "\n", "# note\n"), 3);
  opens("faces first", "obj", "f 1 2 3\n" + objPoints, 3);
  opens("unusual numbers", "obj", "v +0 .0 0.\nv 2D0 0e+000 -0\nv 0, 3,0 0\nf 1 2 3", 3);
  opens("some colours and a weight", "obj", "v 0 0 0\nv 2 0 0 255 0 0\nv 0 3 0 1\nf 1 2 3\n", 3);
  opens("wrong texture indices", "obj", objPoints + "f 1/7/1 2/8/1 3/9/1\n", 3);
  opens("Microsoft's NaN", "obj", plain + "v -1.#IND00 1.#QNAN -nan(ind)\nf 1 2 3 4\n", 3);
  opens("DOS end mark", "obj", plain + "\x1A", 3);
  opens("keyhole", "obj",
        "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5\n", 8);
  opens("dart with a repeated corner", "obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 2 3 4\n", 4);
  refused("index 0", "obj", objPoints + "f 0 1 2\n", "out of range");
  refused("index before the first", "obj", objPoints + "f -1 -2 -4\n", "out of range");
  refused("index that wraps", "obj", objPoints + "f 1 2 4294967299\n", "out of range");
  refused("cut inside a corner", "obj", objPoints + "f 1//1 2//1 3/", "cut off");
  refused("cut inside a vertex", "obj", plain + "v 1 2", "cut off");
  refused("word for a number", "obj", "v 0 0 0\nv 1 one 0\n" + plain, "Line 2 has “one”");
  refused("compiler output", "obj", QByteArray("\x64\x86\x03\0\0\0text\n", 11), "binary data");
  refused("unfinished download", "obj", plain + QByteArray(10'000, '\0'), "binary data");
  refused("lines", "obj", objPoints + "l 1 2 3\n", "only lines");
  refused("NURBS", "obj", objPoints + "surf 0 1 0 1 1 2 3\n", "free-form");
  refused("points in line", "obj", "v 0 0 0\nv .1 .2 .3\nv .3 .6 .9\nf 1 2 3\n", "no surface area");
  refused("too large", "obj", "v 0 0 0\nv 1e30 0 0\nv 0 1e30 0\nf 1 2 3\n", "outside the limits");
  refused("too many corners", "obj", objPoints + 'f' + QByteArray(" 1 2 3").repeated(40'000) + '\n', "limit");
  refused("LFS pointer", "obj", "version https://git-lfs.github.com/spec/v1\n", "Git LFS");
}

void addOffRows() {
  opens("no keyword", "off", "3 1 0\n" + points + "3 0 1 2", 3);
  opens("no edge count", "off", "OFF 3 1\n" + points + "3 0 1 2\n", 3);
  opens("one line", "off", "OFF 3 1 0 0 0 0 2 0 0 0 3 0 3 0 1 2", 3);
  opens("normals", "off", "NOFF\n3 1 0\n" + replaced(points, "\n", " 0 0 1\n") + "3 0 1 2\n", 3);
  opens("undeclared colours", "off",
        "OFF\n3 1 0\n" + replaced(points, "\n", " 9 8 7\n") + "3 0 1 2 255 0 0\n", 3);
  opens("homogeneous", "off", "4OFF\n3 1 0\n" + replaced(points, "\n", " 2\n") + "3 0 1 2\n", 0.75);
  opens("stated dimension", "off", "nOFF\n3\n3 1 0\n" + points + "3 0 1 2\n", 3);
  opens("edges follow", "off", "OFF\n3 1 3\n" + points + "3 0 1 2\n0 1\n1 2\n2 0\n", 3);
  opens("binary", "off",
        "OFF BINARY\n" + packed(QDataStream::BigEndian, 3, 1, 0, 0.F, 0.F, 0.F, 2.F, 0.F, 0.F, 0.F, 3.F, 0.F,
                                3, 0, 1, 2, 0),
        3);
  refused("more faces than declared", "off", "OFF\n3 1 0\n" + points + "3 0 1 2\n3 2 1 0\n", "disagree");
  refused("huge claim", "off", "OFF\n500000000 1 0\n" + points, "3 of 500000000 vertices");
  refused("past the limit", "off", "OFF\n3 900000000 0\n" + points, "limit");
  refused("negative count", "off", "OFF\n-3 1 0\n" + points, "a count");
}

void addPlyRows() {
  const QByteArray little =
      packed(QDataStream::LittleEndian, 0.F, 0.F, 0.F, 2.F, 0.F, 0.F, 0.F, 3.F, 0.F, quint8{3}, 0, 1, 2);
  const QByteArray header = ply(plyVertices + plyFaces, "", "binary_little_endian");
  opens("faces first", "ply", ply(plyFaces + plyVertices, "3 0 1 2\n" + points), 3);
  opens("old Mac lines", "ply", replaced(ply(plyVertices + plyFaces, points + "3 0 1 2\n"), "\n", "\r"), 3);
  opens("end_header in a comment", "ply",
        ply("comment see end_header\n" + plyVertices + plyFaces, points + "3 0 1 2"), 3);
  opens("unknown elements", "ply",
        ply("element note 2\nproperty list uchar short words\nelement nothing 99999999999\n" + plyVertices +
                plyFaces,
            "2 7 7\n0\n" + points + "3 0 1 2\n"),
        3);
  opens("binary with CRLF and padding", "ply", replaced(header, "\n", "\r\n") + little + "\r\n", 3);
  opens("short integers", "ply",
        ply(replaced(plyVertices, "float", "short") + replaced(plyFaces, "uchar int", "ushort uint8"),
            packed(QDataStream::BigEndian, qint16{0}, 0, qint16{-2}, 0, qint16{0}, qint16{3}, qint16{0},
                   quint16{3}, quint8{0}, quint8{1}, quint8{2}),
            "binary_big_endian"),
        3);
  refused("more faces than declared", "ply", header + little + little.right(13), "disagree");
  refused("huge claim", "ply", replaced(header, "vertex 3", "vertex 500000000") + little, "cut off");
  refused("negative index", "ply", ply(plyVertices + plyFaces, points + "3 0 1 -2\n"), "out of range");
  refused("no z", "ply", ply(replaced(plyVertices, " z", " w") + plyFaces, points + "3 0 1 2\n"),
          "x, y or z");
  refused("unknown type", "ply", ply(replaced(plyVertices, "float x", "half x"), points), "half");
}

void addStlRows() {
  const QByteArray text = "solid a\n" + facet + "endsolid a\n";
  opens("two-word ends", "stl", replaced(text, "end", "end "), 3);
  opens("one line", "stl", replaced(text, "\n", " "), 3);
  opens("keywords in the name", "stl", replaced(text, "solid a", "solid vertex facet #2"), 3);
  opens("broken normal", "stl", replaced(text, "0 0 1", "-1.#IND nan ***"), 3);
  opens("no normal", "stl", replaced(text, " normal 0 0 1", ""), 3);
  opens("four corners", "stl", replaced(text, "vertex 0 3", "vertex 2 3 0\nvertex 0 3"), 6);
  const QByteArray binary = encode(box({1, 1, 1}), "binary.stl");
  opens("padding", "stl", binary + QByteArray(100, '\0'), 6);
  refused("more triangles than declared", "stl", binary + binary.right(50), "disagree");
  refused("two corners", "stl", replaced(text, "vertex 2 0 0\n", ""), "next vertex");
  refused("no end", "stl", "solid\n" + facet, "cut off");
}

}  // namespace

class MeshParsersTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void readsOrRefuses_data() {
    addFileColumns();
    addObjRows();
    addOffRows();
    addPlyRows();
    addStlRows();
  }
  void readsOrRefuses() { checkFileRow(); }

  void readsBackWhatWasWritten_data() { addEncodings(); }
  void readsBackWhatWasWritten() {
    QFETCH(QString, encoding);
    for (int seed = 0; seed < 20; ++seed) {
      const Mesh mesh = transformed(seed % 2 == 0 ? lopsided() : sphere(6), randomSimilarity(seed));
      QVERIFY(sameSurface(parse(encode(mesh, encoding), encoding).mesh, mesh));
    }
  }

  void noticesACutAtEveryByte_data() { addEncodings(); }
  void noticesACutAtEveryByte() {
    QFETCH(QString, encoding);
    const Mesh mesh = transformed(box({1, 2, 3}), randomSimilarity(5));
    const QByteArray bytes =
        encoding.startsWith("binary") ? encode(mesh, encoding) : encode(mesh, encoding).trimmed();
    for (qsizetype size = 0; size < bytes.size(); ++size) {
      Mesh read;
      if (!refusalOf([&] { read = parse(bytes.left(size), encoding).mesh; }).isEmpty()) continue;
      // OBJ has no counts, so a cut between two faces leaves a valid file.
      QVERIFY2(encoding == "obj" && (bytes[size] == '\n' || bytes[size - 1] == '\n'),
               qPrintable(QString::number(size)));
      Mesh start = mesh;
      start.triangles.resize(read.triangles.size());
      QVERIFY(sameSurface(read, start));
    }
  }

  void survivesDamage_data() { addEncodings(); }
  void survivesDamage() {
    QFETCH(QString, encoding);
    const QByteArray whole = encode(lopsided(), encoding);
    Random random(11);
    for (int trial = 0; trial < 1000; ++trial) {
      QByteArray bytes = whole;
      for (int i = 0; i < 3; ++i)
        bytes[random.below(bytes.size())] = static_cast<char>(random.below(trial % 2 == 0 ? 256 : 64));
      bool sound = true;
      refusalOf([&] { sound = keepsPromises(parse(bytes, encoding, true).mesh); });
      QVERIFY(sound);
    }
  }

  // Past a few megabytes, files are streamed or freed as they are read.
  void readsLargeFilesAlike_data() { addEncodings(); }
  void readsLargeFilesAlike() {
    QFETCH(QString, encoding);
    const Mesh mesh = sphere(encoding.endsWith("stl") ? 120 : 300);
    QByteArray bytes = encode(mesh, encoding);
    const QString path = folder_.filePath("large." + encoding);
    writeBytes(path, bytes);
    QVERIFY(sameSurface(readMesh(path.toStdString()).mesh, mesh));

    std::stop_source stop;
    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled, readMesh(path.toStdString(), {}, Progress(stop.get_token())));

    if (encoding.startsWith("binary")) return;
    const qsizetype fault = bytes.lastIndexOf(encoding == "text.stl" ? "\n endloop" : "\n", -2);
    writeBytes(path, bytes.insert(fault, "x"));
    const QString message = refusalOf([&] { readMesh(path.toStdString()); });
    QVERIFY2(message.startsWith(QString("Line %1 ").arg(bytes.left(fault).count('\n') + 1)),
             qUtf8Printable(message));
  }

  void roundsNumbersCorrectly() {
    Random random(3);
    for (int trial = 0; trial < 100'000; ++trial) {
      const double value = random.normal() * std::pow(10.0, random.uniform(-12, 12));
      const auto digits = random.below(18);
      const std::string text =
          (trial % 2 == 0 ? fmt::format("{:.{}f}", value, digits) : fmt::format("{:.{}e}", value, digits)) +
          std::string(50, ' ');
      double expected = 0;
      std::from_chars(text.data(), text.data() + text.size(), expected);
      QVERIFY2(TextScanner(text).real() == expected, text.c_str());
    }
  }

  void cutsConcavePolygonsExactly() {
    Random random(7);
    for (int trial = 0; trial < 200; ++trial) {
      // A skyline: many of its corners are in line with others.
      const std::size_t columns = trial == 0 ? 5000 : 2 + random.below(30);
      std::vector<Eigen::Vector3d> outline = {{static_cast<double>(columns), 0, 0}, {0, 0, 0}};
      double area = 0;
      for (std::size_t x = 0; x < columns; ++x) {
        const auto height = static_cast<double>(1 + random.below(4));
        outline.insert(outline.end(), {{x + 0.0, height, 0}, {x + 1.0, height, 0}});
        area += height;
      }
      std::ranges::rotate(outline, outline.begin() + static_cast<int>(random.below(outline.size())));
      const Eigen::Quaterniond turn =
          trial % 2 == 0 ? Eigen::Quaterniond::Identity() : random.rotation().cast<double>().normalized();
      std::string text;
      std::string face = "f";
      for (std::size_t i = 0; i < outline.size(); ++i) {
        const Eigen::Vector3d point = turn * outline[i];
        text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", point.x(), point.y(), point.z());
        face += fmt::format(" {}", i + 1);
      }
      const MeshSummary summary = summarise(parseMesh(text + face, "face.obj").mesh);
      QCOMPARE(summary.triangles, outline.size() - 2);
      QVERIFY2(near(summary.area, area), qPrintable(QString::number(trial)));
    }
  }

  void keepsMapCoordinates() {
    Mesh mesh = lopsided();
    mesh.origin = {500'000.25, 5'400'000.5, 300};
    QVERIFY(sameSurface(parseMesh(toObj(mesh), "far.obj").mesh, mesh));
    QVERIFY(sameSurface(parseMesh(toPly(mesh), "far.ply").mesh, mesh));
  }

  void ignoresAFlatFaceToAFarPoint() {
    const Mesh mesh = parse(objPoints + "v 90 90 90\nf 1 2 3\nf 1 4 4\n", "obj").mesh;
    QCOMPARE(summarise(mesh).extents, Eigen::Vector3d(2, 3, 0));
  }

  void tellsClosedFromOpen() {
    Mesh soup = parse(encode(sphere(8), "binary.stl"), "stl").mesh;
    QVERIFY(summarise(soup).closed);
    soup.triangles.erase(soup.triangles.begin() + 40);
    QVERIFY(!summarise(soup).closed);
  }

  void readsColoursOnlyWhenAsked() {
    Mesh mesh = box({1, 1, 1});
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
      mesh.appearance.vertexColours.push_back({static_cast<std::uint8_t>(i), 128, 255});
    for (const QString encoding : {"obj", "binary.ply"}) {
      QVERIFY(parse(encode(mesh, encoding), encoding, true).mesh.appearance.vertexColours ==
              mesh.appearance.vertexColours);
      QVERIFY(parse(encode(mesh, encoding), encoding).mesh.appearance.vertexColours.empty());
    }
    const Mesh painted = parse("OFF\n3 1 0\n" + points + "3 0 1 2 255 0 0\n", "off", true).mesh;
    QVERIFY(painted.appearance.vertexColours == std::vector<Colour>(3, {255, 0, 0}));
  }

  void findsMaterialsNamedOnAnotherComputer() {
    writeBytes(folder_.filePath("my pot.mtl"),
               "newmtl clay\nKd 1 0 0\nnewmtl photo\nmap_Kd -s 1 1 1 C:\\Scans\\side 1.JPG\n");
    writeBytes(folder_.filePath("Side 1.jpg"), "image");
    writeBytes(folder_.filePath("pot.obj"),
               "mtllib my pot.mtl\n" + objPoints +
                   "vt 0 0\nvt 1 .5\nusemtl clay\nf 1 2 3\nusemtl photo\nf 1/1 2/2 3/-1\n");
    const MeshFile file = readMesh(folder_.filePath("pot.obj").toStdString(), {.appearance = true});
    const Appearance& look = file.mesh.appearance;
    QVERIFY(file.warnings.empty() && file.parts.empty());
    QVERIFY(look.materials.at(look.triangleMaterials.at(0)).colour == (Colour{255, 0, 0}));
    QCOMPARE(look.materials.at(look.triangleMaterials.at(1)).textureFile.filename(), "Side 1.jpg");
    QCOMPARE(look.textureCoordinates.at(1)[2], Eigen::Vector2f(1, 0.5));
  }

  void refusesWhatIsNoOrdinaryFile() {
    const std::string pipe = folder_.filePath("pipe.obj").toStdString();
    QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
    QVERIFY(refusalOf([&] { readMesh(pipe); }).contains("not an ordinary file"));
    QFile sparse(folder_.filePath("sparse.ply"));
    QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(17LL << 30));
    QVERIFY(refusalOf([&] { readMesh(sparse.filesystemFileName()); }).contains("limit of 16 GiB"));
  }

  void noticesAFileThatShrinksMeanwhile() {
    const QString path = folder_.filePath("shrinking.stl");
    writeBytes(path, "solid\n" + facet.repeated(60'000) + "endsolid\n");
    const Progress shrink({}, [&](const Progress::Report&) { QFile::resize(path, 1'000'000); });
    QVERIFY(!refusalOf([&] { readMesh(path.toStdString(), {}, shrink); }).isEmpty());
  }

private:
  QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(MeshParsersTest)
#include "mesh_parsers_test.moc"
