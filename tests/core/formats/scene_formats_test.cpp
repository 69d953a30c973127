#include <netinet/in.h>
#include <sys/socket.h>
#include <tbb/parallel_for.h>
#include <unistd.h>

#include <QDir>
#include <QTemporaryDir>
#include <csignal>
#include <future>

#include "tests/core/formats/mesh_checks.h"
#include "tests/support/file_contents.h"
#include "tests/support/paths.h"

using namespace likeness;
using namespace likeness::test;

namespace {

// Each is a right triangle with an area of 3. Qt's moc cannot parse raw strings, so JSON has single quotes
// here.
const QByteArray faces =
    "IndexedFaceSet { coord Coordinate { point [0 0 0, 2 0 0, 0 3 0] } coordIndex [0 1 2] }";
const QByteArray shape = "Shape { geometry " + faces + " } ";
const QByteArray oldShape =
    "Coordinate3 { point [0 0 0, 2 0 0, 0 3 0] } IndexedFaceSet { coordIndex [0, 1, 2, -1] } ";
const QByteArray xmlShape =
    "<Shape><TriangleSet><Coordinate point='0 0 0, 2 0 0, 0 3 0'/></TriangleSet></Shape>";

QByteArray vrml(const QByteArray& body) {
  return "#VRML V2.0 utf8\n" + QByteArray(body).replace('\'', '"');
}
QByteArray oldVrml(const QByteArray& body) {
  return "#VRML V1.0 ascii\nSeparator { " + body + " }";
}
QByteArray x3d(const QByteArray& body, const QByteArray& head = {}) {
  return "<X3D><head>" + head + "</head><Scene>" + body + "</Scene></X3D>";
}

/// The buffer holds the corners of a 2 by 3 rectangle in strip order, then the bytes 1 and 2.
QByteArray gltf(const QByteArray& nodes, const QByteArray& primitive = "'mode':5",
                const QByteArray& accessor = "'count':4") {
  const float corners[] = {0, 0, 0, 2, 0, 0, 0, 3, 0, 2, 3, 0};
  const QByteArray data = QByteArray(reinterpret_cast<const char*>(corners), sizeof corners) + "\1\2";
  QByteArray json =
      "{'asset':{'version':'2.0'},'nodes':" + nodes +
      ",'meshes':[{'primitives':[{'attributes':{'POSITION':0}," + primitive +
      "}]}],'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3'," + accessor +
      "},{'bufferView':0,'componentType':5126,'type':'VEC3','count':4}],"
      "'bufferViews':[{'buffer':0,'byteLength':50}],'buffers':[{'byteLength':50,'uri':'data:;base64," +
      data.toBase64() + "'}]}";
  return json.replace('\'', '"');
}

QByteArray sample(const char* name) {
  return bytesOf(dataPath(name));
}

double signedVolume(const Mesh& mesh) {
  double volume = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = mesh.corners(triangle);
    volume += a.dot(b.cross(c)) / 6;
  }
  return volume;
}

/// Those that this program has started.
std::vector<pid_t> readerProcesses() {
  std::vector<pid_t> ids;
  for (const QString& entry : QDir("/proc").entryList({"[0-9]*"})) {
    QFile status("/proc/" + entry + "/stat");
    const QByteArrayList fields =
        status.open(QIODevice::ReadOnly) ? status.readAll().split(' ') : QByteArrayList();
    if (fields.value(1) == "(likeness-reader)" && fields.value(3).toInt() == getpid())
      ids.push_back(entry.toInt());
  }
  return ids;
}

void addVrmlRows() {
  opens("names with dots", "wrl", vrml("DEF Part.001 " + shape + "DEF 2nd+x Group { children USE Part.001 }"),
        6);
  opens("first level of detail", "wrl",
        vrml("LOD { range [0] center 9 9 9 level [" + shape + "Shape { geometry Box {} } ] }"), 3);
  opens("switch", "wrl",
        vrml("Switch { choice [ Shape { geometry Box {} } " + shape + "] whichChoice 1 } Switch { choice " +
             shape + '}'),
        3);
  opens(
      "billboard and collision", "wrl",
      vrml("Billboard { axisOfRotation 0 1 0 children Collision { proxy Shape { geometry Box {} } children " +
           shape + "} }"),
      3);
  opens("prototype with fields", "wrl",
        vrml("PROTO Big.1 [ field SFVec3f by 1 1 1 field MFNode of [] ] { Transform { scale IS by children "
             "IS of } } Big.1 { by 2 2 2 of " +
             shape + '}'),
        12);
  opens("scripts, routes and strangers", "wrl",
        vrml("EXTERNPROTO Far [ field SFInt32 a ] 'far.wrl' Far { a 1 } DEF S Script { url 'javascript: }' } "
             "Odd { x 1 } ROUTE S.a TO S.b " +
             shape),
        3);
  opens("box", "wrl", vrml("Shape { geometry Box { size 1 2 3 } }"), 22);
  opens("elevation grid", "wrl",
        vrml("Shape { geometry ElevationGrid { xDimension 2 zDimension 2 xSpacing 2 height [1 1 1 1] } }"),
        2);
  opens("concave extrusion", "wrl",
        vrml("Shape { geometry Extrusion { crossSection [0 0, 0 2, 1 2, 1 1, 2 1, 2 0, 0 0] } }"), 14);
  opens("map coordinates", "wrl",
        vrml("Shape { geometry IndexedFaceSet { coordIndex [0 1 2] coord Coordinate { point [5400000.1 0 0, "
             "5400000.3 0 0, 5400000.1 1 0] } } }"),
        0.1);
  opens(
      "lines do not count", "wrl",
      vrml(shape +
           "Shape { geometry IndexedLineSet { coord Coordinate { point [0 0 0 9 9 9] } coordIndex [0 1] } }"),
      3);
  opens("mark and missing texture", "wrl",
        "\xEF\xBB\xBF" +
            vrml("Shape { appearance Appearance { texture ImageTexture { url 'no.png' } } geometry " + faces +
                 '}'),
        3);
  opens("version 1 separators", "wrl",
        oldVrml("DEF a.b Separator { Scale { scaleFactor 2 2 2 } " + oldShape + "} " + oldShape), 15);
  opens("version 1 levels", "wrl",
        oldVrml("Texture2 { filename \"no.png\" } LOD { range [0] center 9 9 9 Group { " + oldShape +
                "} Cube {} }"),
        3);
  opens("version 1 switch", "wrl",
        oldVrml("Switch { whichChild 1 Cube {} Cube { width 1 height 1 depth 1 } }"), 6);
  refused("version 1 index", "wrl", oldVrml(QByteArray(oldShape).replace("2, -1", "3, -1")), "out of range");
  refused("missing part", "wrl", vrml(shape + "Inline { url 'walls.wrl' }"), "“walls.wrl”, which is missing");
  refused("short grid", "wrl",
          vrml("Shape { geometry ElevationGrid { xDimension 9999 zDimension 9999 height [1] } }"), "1 of");
  refused("wrong field", "wrl", vrml("\nShape { size 2 }"), "line 3");
  refused("text alone", "wrl", vrml("Shape { geometry Text { string 'a' } }"), "Text");
  refused("deep nesting", "wrl", vrml(QByteArray("Group { children ").repeated(100'000)), "nested deeper");
  refused("prototype of itself", "wrl", vrml("PROTO A [] { A {} } A {}"), "contain themselves");
  QByteArray doubling = "DEF A0 " + shape;
  for (int i = 0; i < 40; ++i)
    doubling += QString("DEF A%1 Group { children [USE A%2 USE A%2] } ").arg(i + 1).arg(i).toUtf8();
  refused("runaway instancing", "wrl", vrml(doubling), "more instances");
  refused("cut off", "wrz", sample("mesh-cases/wrl_gzip.wrz").chopped(20), "cut off");
  refused("bomb", "wrz", sample("meshes/mebibyte_of_spaces.gz").repeated(100), "unpacks to more");
  opens("two extensions", "WRL.GZ", sample("mesh-cases/wrl_gzip.wrz"), 26.625);
}

void addX3dRows() {
  const QByteArray square = "<Coordinate point='0 0 0 1 0 0 1 1 0 0 1 0'/>";
  const auto set = [&](const QByteArray& type, const QByteArray& attributes) {
    return x3d("<Shape><" + type + ' ' + attributes + '>' + square + "</" + type + "></Shape>");
  };
  opens("triangles", "x3d", set("IndexedTriangleSet", "index='0 1 2 0 2 3' solid='false'"), 1);
  opens("strip", "x3d", set("IndexedTriangleStripSet", "index='0 1 3 2 -1 0 1 2'"), 1.5);
  opens("fan", "x3d", set("TriangleFanSet", "fanCount='4'"), 1);
  opens("quadrilaterals", "x3d", set("QuadSet", ""), 1);
  opens("unit", "x3d", x3d(xmlShape, "<unit category='length' name='cm' conversionFactor='0.01'/>"), 3e-4);
  opens(
      "degrees", "x3d",
      x3d("<Transform scale='1 1 5'><Transform rotation='1 0 0 90'>" + xmlShape + "</Transform></Transform>",
          "<unit category='angle' name='degree' conversionFactor='0.0174532925'/>"),
      15);
  opens("switch with metadata", "x3d",
        x3d("<Switch whichChoice='1'><MetadataString name='a'/><Shape><Box solid='true'/></Shape>" +
            xmlShape + "</Switch>"),
        3);
  opens(
      "shared points", "x3d",
      x3d("<Shape><PointSet><Coordinate DEF='my points' point='0 0 0 2 0 0 0 3 0'/></PointSet></Shape>"
          "<Shape><IndexedFaceSet coordIndex='0 1 2'><Coordinate USE='my points'/></IndexedFaceSet></Shape>"),
      3);
  opens("prototype", "x3d",
        x3d("<ProtoDeclare name='Big'><ProtoInterface><field name='by' type='SFVec3f' value='1 1 "
            "1'/></ProtoInterface><ProtoBody>"
            "<Transform><IS><connect nodeField='scale' protoField='by'/></IS>" +
            xmlShape +
            "</Transform></ProtoBody></ProtoDeclare>"
            "<ProtoInstance name='Big' DEF='B'><fieldValue name='by' value='2 2 "
            "2'/></ProtoInstance><ProtoInstance name='Big' USE='B'/><ProtoInstance name='Big'/>"),
        27);
  opens("code page", "x3d", "<?xml version='1.0' encoding='windows-1252'?><!-- \xE4 -->" + x3d(xmlShape), 3);
  refused("index", "x3d", set("IndexedFaceSet", "coordIndex='0 1 4'"), "out of range");
  refused("cut off", "x3d", x3d(xmlShape).chopped(12), "cut off");
  refused("other XML", "x3d", "<svg/>", "not X3D");
}

void addGltfRows() {
  const QByteArray one = "[{'mesh':0}]";
  opens("strip", "gltf", gltf(one), 6);
  opens("fan", "gltf", gltf(one, "'mode':6", "'count':3"), 3);
  opens("sparse", "gltf",
        gltf(one, "'mode':4",
             "'count':3,'sparse':{'count':1,'indices':{'bufferView':0,'byteOffset':49,'componentType':5121},"
             "'values':{'bufferView':0,'byteOffset':28}}"),
        2);
  opens("instances", "gltf",
        gltf("[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1}}}}]"), 24);
  opens("skin ignores its node", "gltf",
        gltf("[{'mesh':0,'skin':0,'scale':[9,9,9]},{'scale':[2,2,2]}],'skins':[{'joints':[1]}]"), 24);
  opens("chosen scene", "gltf",
        gltf("[{'mesh':0},{'mesh':0,'scale':[2,2,2]}],'scene':1,'scenes':[{'nodes':[0]},{'nodes':[1]}]"), 24);
  opens("meshopt", "glb", sample("meshes/meshopt.glb"), 6);
  refused("huge claim", "gltf", gltf(one, "'mode':4", "'count':3000000000"), "past the end");
  refused("cycle", "gltf", gltf("[{'children':[1]},{'mesh':0,'children':[1]}]"), "contain themselves");
  refused("points", "gltf", gltf(one, "'mode':0"), "point cloud");
  refused("unknown extension", "gltf", gltf(one + ",'extensionsRequired':['ACME_packing']"), "ACME_packing");
}

void addOtherRows() {
  const QByteArray collada = sample("mesh-cases/dae_units_mm.dae");
  opens("inches", "dae", QByteArray(collada).replace("0.001", "0.0254"), 26.625 * 25.4 * 25.4);
  opens("indented values", "dae", QByteArray(collada).replace("<node>", "<node><scale>\n  2 2 2\n</scale>"),
        4 * 26.625);
  opens("inches, mirrored, with a texture", "3mf", sample("meshes/textured_inches.3mf"), 6 * 0.0254 * 0.0254);
  refused("cut off", "dae", collada.chopped(200), "damaged");
  refused("cut off", "3mf", sample("mesh-cases/3mf_units_mm.3mf").chopped(100), "cut off");
  refused("cut off", "3ds", sample("mesh-cases/3ds_plain.3ds").chopped(30), "cut off");
  refused("cut off", "fbx", sample("mesh-cases/fbx_units_mm.fbx").left(600), "damaged");
}

}  // namespace

class SceneFormatsTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void readsOrRefuses_data() {
    addFileColumns();
    addVrmlRows();
    addX3dRows();
    addGltfRows();
    addOtherRows();
  }
  void readsOrRefuses() { checkFileRow(); }

  void keepsOutwardOutward() {
    const QByteArray bodies[] = {"Transform { scale -1 1 1 children Shape { geometry Box {} } }",
                                 "Shape { geometry Extrusion { spine [0 0 0, 0 2 0] } }",
                                 "Shape { geometry Extrusion { ccw FALSE spine [0 0 0, 0 2 0] crossSection "
                                 "[1 1, -1 1, -1 -1, 1 -1, 1 1] } }"};
    for (const QByteArray& body : bodies)
      QVERIFY2(near(signedVolume(parse(vrml(body), "wrl").mesh), 8), body);
    const Mesh clockwise =
        parse(vrml(QByteArray(shape).replace("coordIndex", "ccw FALSE coordIndex")), "wrl").mesh;
    const auto [a, b, c] = clockwise.corners(clockwise.triangles.at(0));
    QVERIFY((b - a).cross(c - a).z() < 0);
  }

  void keepsTheFilesAxesAndUnit() {
    const MeshFile collada = readMesh(dataPath("mesh-cases/dae_units_mm.dae"));
    QVERIFY(collada.up == UpAxis::PlusZ && collada.metresPerUnit == 0.001);
    QCOMPARE(summarise(collada.mesh).extents, Eigen::Vector3d(4500, 2750, 750));
    const MeshFile studio = readMesh(dataPath("mesh-cases/3ds_plain.3ds"));
    QVERIFY(studio.up == UpAxis::PlusZ && !studio.metresPerUnit);
    QCOMPARE(summarise(studio.mesh).extents, Eigen::Vector3d(4.5, 2.75, 0.75));
  }

  void listsParts() {
    QVERIFY(readMesh(dataPath("mesh-cases/wrl_inline.wrl")).parts ==
            std::vector{dataPath("mesh-cases/support/part.wrl")});
    const QTemporaryDir folder;
    writeBytes(folder.filePath("Side Wall.x3d"), x3d(xmlShape));
    writeBytes(folder.filePath("a.wrl"), vrml("Inline { url ['no.wrl' 'side%20wall.x3d'] }"));
    QCOMPARE(readMesh(folder.filePath("a.wrl").toStdString()).parts.at(0).filename(), "Side Wall.x3d");
    writeBytes(folder.filePath("loop.wrl"), vrml(shape + "Inline { url 'loop.wrl' }"));
    QVERIFY(refusalOf([&] {
              readMesh(folder.filePath("loop.wrl").toStdString());
            }).contains("contain themselves"));
  }

  void readsAppearance() {
    const Appearance coloured =
        parse(vrml(QByteArray(shape).replace("coordIndex",
                                             "color Color { color [1 0 0, 0 1 0, 0 0 1] } coordIndex")),
              "wrl", true)
            .mesh.appearance;
    QVERIFY(coloured.vertexColours == (std::vector<Colour>{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}}));

    const QByteArray material =
        "[{'mesh':0}],'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[1,0.2158,0,1]}}]";
    const Appearance plain = parse(gltf(material, "'mode':5,'material':0"), "gltf", true).mesh.appearance;
    QVERIFY(plain.materials.at(plain.triangleMaterials.at(0)).colour == (Colour{255, 128, 0}));

    // The mirror reverses the corners, and their texture coordinates must follow.
    const Mesh mesh = parse(sample("meshes/textured_inches.3mf"), "3mf", true).mesh;
    QVERIFY(mesh.appearance.materials.at(mesh.appearance.triangleMaterials.at(0)).embeddedTexture ==
            toBlob(std::string_view("image")));
    for (int i = 0; i < 3; ++i)
      QCOMPARE(mesh.appearance.textureCoordinates.at(0)[i].y(), mesh.corners(mesh.triangles[0])[i].y() / 3);
  }

  void neverConnects() {
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    sockaddr_in address{
        .sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    socklen_t size = sizeof address;
    auto* name = reinterpret_cast<sockaddr*>(&address);
    QVERIFY(bind(listener, name, size) == 0 && listen(listener, 8) == 0 &&
            getsockname(listener, name, &size) == 0);
    const QByteArray url = "'http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)) + "/part'";

    QVERIFY(refusalOf([&] { parse(vrml(shape + "Inline { url " + url + " }"), "wrl"); }).contains("network"));
    parse(
        vrml("EXTERNPROTO A [] " + url + " A {} Shape { appearance Appearance { texture ImageTexture { url " +
             url + " } } geometry Box {} }"),
        "wrl", true);
    parse("<!DOCTYPE X3D SYSTEM " + url + '>' + x3d(xmlShape), "x3d");
    QCOMPARE(accept(listener, nullptr, nullptr), -1);
    close(listener);
  }

  void servesManyThreadsWithFewProcesses() {
    std::atomic<int> right = 0;
    tbb::parallel_for(0, 100, [&](int i) {
      const QByteArray box = vrml("Shape { geometry Box { size 1 1 " + QByteArray::number(i + 1) + " } }");
      right += near(summarise(parse(box, "wrl").mesh).volume, i + 1);
    });
    QCOMPARE(right, 100);
    const std::vector<pid_t> kept = readerProcesses();
    parse(vrml(shape), "wrl");
    QVERIFY(!kept.empty() && readerProcesses() == kept);
  }

  void losesOneFileToACrashOrAHang_data() {
    QTest::addColumn<int>("signal");
    QTest::addColumn<QString>("reason");
    QTest::newRow("crash") << SIGSEGV << "crashed";
    QTest::newRow("out of time") << SIGPROF << "longer than the limit";
    QTest::newRow("cancelled") << 0 << "cancelled";
  }
  void losesOneFileToACrashOrAHang() {
    QFETCH(int, signal);
    QFETCH(QString, reason);
    parse(vrml(shape), "wrl");
    const std::vector<pid_t> readers = readerProcesses();
    for (const pid_t id : readers) kill(id, SIGSTOP);
    std::stop_source stop;
    auto message = std::async(std::launch::async, [&]() -> QString {
      try {
        return refusalOf(
            [&] { parseMesh(vrml(shape).toStdString(), "mesh.wrl", {}, Progress(stop.get_token())); });
      } catch (const Cancelled& cancelled) {
        return cancelled.what();
      }
    });
    QVERIFY(message.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout);
    if (signal == 0) {
      stop.request_stop();
      message.wait();
    }
    for (const pid_t id : readerProcesses()) {
      kill(id, signal);
      kill(id, SIGCONT);
    }
    QVERIFY(message.get().contains(reason));
    QTRY_VERIFY(refusalOf([] { parse(vrml(shape), "wrl"); }).isEmpty());
  }
};

QTEST_GUILESS_MAIN(SceneFormatsTest)
#include "scene_formats_test.moc"
