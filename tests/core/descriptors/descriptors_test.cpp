// The contract that every descriptor in the list keeps.

#include <QTest>
#include <set>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/descriptors/descriptor.h"
#include "core/samples/samples.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

Eigen::ArrayXf extract(const Descriptor& descriptor, Analysis& analysis, const Settings& settings = {}) {
  return toMatrix({descriptor.extractor(settings).extract(analysis)}).row(0);
}

Eigen::ArrayXf extract(const Descriptor& descriptor, const Mesh& mesh) {
  Analysis analysis(mesh);
  return extract(descriptor, analysis);
}

float relativeGap(const Eigen::ArrayXf& a, const Eigen::ArrayXf& b) {
  return (a - b).abs().sum() / a.abs().sum();
}

/// Smooth, closed, with three distinct principal axes and a heavier side along each.
Mesh pebble(std::uint64_t seed) {
  Random random(seed);
  Mesh mesh = test::sphere(24);
  for (int bump = 0; bump < 6; ++bump) {
    const Vector3 peak = random.rotation() * Vector3::UnitX();
    for (Vector3& vertex : mesh.vertices)
      vertex *= 1 + 0.6F * std::exp(5 * (vertex.normalized().dot(peak) - 1));
  }
  return transformed(mesh, Eigen::Affine3f(Eigen::Scaling(2.0F, 1.2F, 0.7F)));
}

Mesh cutInThree(const Mesh& mesh) {
  Mesh result = mesh;
  for (std::size_t i = 0; i < mesh.triangles.size() / 2; ++i) {
    const auto [a, b, c] = mesh.triangles[i];
    const auto middle = static_cast<std::uint32_t>(result.vertices.size());
    result.vertices.emplace_back((mesh.vertices[a] + mesh.vertices[b] + mesh.vertices[c]) / 3);
    result.triangles[i] = {a, b, middle};
    result.triangles.insert(result.triangles.end(), {{b, c, middle}, {c, a, middle}});
  }
  return result;
}

Mesh partlyReversed(Mesh mesh) {
  for (std::size_t i = 0; i < mesh.triangles.size(); i += 3)
    std::swap(mesh.triangles[i][1], mesh.triangles[i][2]);
  return mesh;
}

/// As an STL file holds it, and in another order.
Mesh shuffledSoup(const Mesh& mesh) {
  Mesh soup;
  for (const std::size_t index : Random(5).permutation(mesh.triangles.size())) {
    const auto first = static_cast<std::uint32_t>(soup.vertices.size());
    for (const Vector3& corner : mesh.corners(mesh.triangles[index])) soup.vertices.push_back(corner);
    soup.triangles.push_back({first, first + 1, first + 2});
  }
  return soup;
}

Mesh meshOf(std::vector<Vector3> vertices, std::vector<Triangle> triangles) {
  Mesh mesh;
  mesh.vertices = std::move(vertices);
  mesh.triangles = std::move(triangles);
  return mesh;
}

Mesh scaled(const Mesh& mesh, const Vector3& factors) {
  return transformed(mesh, Eigen::Affine3f(factors.asDiagonal()));
}

Mesh shifted(const Mesh& mesh, const Vector3& by) {
  return transformed(mesh, Eigen::Affine3f(Eigen::Translation3f(by)));
}

Mesh joined(Mesh mesh, const Mesh& part) {
  append(mesh, part);
  return mesh;
}

std::map<std::string, Mesh> awkwardMeshes() {
  const Mesh triangle = meshOf({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
  const Mesh cube = test::box({1, 1, 1});
  const Mesh sheet = scaled(cube, {2, 1, 0});
  std::map<std::string, Mesh> meshes = {
      {"triangle", triangle},
      {"two-sided triangle", meshOf(triangle.vertices, {{0, 1, 2}, {0, 2, 1}})},
      {"sheet", sheet},
      {"tilted sheet", transformed(sheet, test::randomSimilarity(1))},
      {"needle", scaled(cube, {1, 1e-7F, 1e-7F})},
      {"cube", cube},
      {"tiny", scaled(cube, {3e-25F, 2e-25F, 1e-25F})},
      {"huge", scaled(cube, {3e25F, 2e25F, 1e25F})},
      {"far apart", joined(cube, shifted(cube, {1e6F, 0, 0}))},
      {"distant speck", joined(cube, shifted(scaled(triangle, Vector3::Constant(1e-9F)), {0, 0, 1e9F}))},
      {"distant point", joined(cube, meshOf({{1e30F, 1e30F, 0}}, {{0, 0, 0}}))},
      {"degenerate", joined(cube, meshOf({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}, {{0, 1, 2}, {0, 0, 1}}))}};
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    // Corners on a coarse lattice make repeated, collinear and edge-on triangles, and crowded edges.
    Random random(seed);
    Mesh tangle = triangle;
    const auto pick = [&](std::size_t count) { return static_cast<std::uint32_t>(random.below(count)); };
    for (std::uint32_t i = 3; i < 12; ++i) {
      for (float& coordinate : tangle.vertices.emplace_back()) coordinate = static_cast<float>(pick(3));
      for (int copy = 0; copy < 8; ++copy) tangle.triangles.push_back({i, pick(i + 1), pick(i + 1)});
    }
    meshes["tangle " + std::to_string(seed)] = tangle;
  }
  return meshes;
}

void addDescriptorRows() {
  QTest::addColumn<QString>("id");
  for (const Descriptor& each : descriptors())
    QTest::newRow(each.id.c_str()) << QString::fromStdString(each.id);
}

const Descriptor& current() {
  return descriptor(QTest::currentDataTag());
}

std::string messageOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace

class DescriptorsTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void thePapersDescriptorsHaveTheirLengths() {
    const std::map<std::string, int> lengths = {
        {"dbf", 438},  {"sil", 300},  {"rsh", 136},   {"gray", 120}, {"cpx", 144},      {"dsr", 472},
        {"iray", 42},  {"vox", 343},  {"3ddft", 172}, {"rin", 104},  {"h3d", 112},      {"sd2", 128},
        {"cor", 30},   {"pmom", 52},  {"rmom", 363},  {"vol", 486},  {"ssd", 102},      {"cord1", 64},
        {"cord2", 64}, {"cord3", 64}, {"cord", 192},  {"d2", 64},    {"area-volume", 1}};
    for (const auto& [id, length] : lengths) QCOMPARE(descriptor(id).length(), length);
  }

  void entriesAreDistinctAndExplained() {
    std::set<std::string> seen;
    for (const Descriptor& each : descriptors()) {
      for (const std::string& text :
           {each.id, each.name.str(), each.explanation.str(), each.extractor().key}) {
        QVERIFY2(!text.empty() && seen.insert(text).second, text.c_str());
      }
    }
  }

  void settingsAreReducedToWhatDiffers() {
    const Descriptor& cord = descriptor("cord");
    QCOMPARE(cord.values({{"bins", "032"}, {"votes", "area"}}).changed(), Settings({{"bins", "32"}}));
    QCOMPARE(cord.extractor({{"bins", "64"}}).key, cord.extractor().key);
    QVERIFY(cord.extractor({{"votes", "vertex"}}).key != cord.extractor().key);
  }

  void mistakesNameWhatIsAllowed() {
    const auto message = [](const Settings& settings) {
      return messageOf([&] { std::ignore = descriptor("cord").length(settings); });
    };
    for (const std::string bins : {"1", "1025", "8.5", "", "many", "99999999999"}) {
      QCOMPARE(message({{"bins", bins}}),
               "Descriptor cord: \"bins\" must be a whole number from 2 to 1024, not \"" + bins + "\".");
    }
    QVERIFY(message({{"votes", "face"}}).ends_with("one of area, vertex, triangle, not \"face\"."));
    QVERIFY(message({{"bin", "8"}}).ends_with("Choose from: bins, votes."));
    QVERIFY(messageOf([] {
              descriptor("dfb");
            }).starts_with("There is no descriptor \"dfb\". Choose from: dbf, "));
  }

  void featuresOfUnequalLengthAreRefused() {
    QVERIFY_THROWS_EXCEPTION(Error, toMatrix({Blob(8), Blob(4)}));
    QCOMPARE(toMatrix({}).rows(), 0);
  }

  void isFiniteOnAwkwardMeshes() {
    for (const auto& [name, mesh] : awkwardMeshes()) {
      Analysis analysis(mesh);
      for (const Descriptor& each : descriptors()) {
        const Eigen::ArrayXf values = extract(each, analysis);
        QVERIFY2(values.size() == each.length() && values.allFinite(), (each.id + " on " + name).c_str());
      }
    }
  }

  void everyParameterWorksAtItsEnds_data() { addDescriptorRows(); }
  void everyParameterWorksAtItsEnds() {
    const Mesh mesh = shifted(makeSample(0).mesh, {5, 5, 5});
    Analysis analysis(mesh);
    std::vector<Settings> cases(2);
    for (const Parameter& parameter : current().parameters) {
      for (const int end : {0, 1}) {
        const std::string value = parameter.format(end == 0 ? parameter.minimum : parameter.maximum);
        cases[end][parameter.id] = value;
        cases.push_back({{parameter.id, value}});
      }
    }
    for (const Settings& settings : cases) {
      const Eigen::ArrayXf values = extract(current(), analysis, settings);
      QCOMPARE(values.size(), current().length(settings));
      QVERIFY(values.allFinite() && values.abs().sum() > 0);
    }
  }

  void doesNotDependOnWhatWasExtractedBefore() {
    const Mesh mesh = pebble(1);
    Analysis shared(mesh);
    for (const Descriptor& each : descriptors() | std::views::reverse) {
      QVERIFY2((extract(each, shared) == extract(each, mesh)).all(), each.id.c_str());
    }
  }

  void isAsInvariantAsItClaims_data() { addDescriptorRows(); }
  void isAsInvariantAsItClaims() {
    const Invariances& claims = current().invariances;
    for (const std::uint64_t seed : {1, 2, 3}) {
      const Mesh mesh = pebble(seed);
      const Eigen::ArrayXf original = extract(current(), mesh);
      const auto gap = [&](const Mesh& changed) {
        return relativeGap(original, extract(current(), changed));
      };
      // Moving a mesh changes only the rounding. Cutting it otherwise also moves its samples, which
      // must matter much less than the step to another pebble.
      const float rounding = 0.005F;
      const float sampling = std::max(rounding, gap(pebble(seed + 10)) / 2);
      const auto check = [&](const char* change, bool claimed, const Mesh& changed, float tolerance) {
        QVERIFY2(!claimed || gap(changed) < tolerance,
                 fmt::format("{}: {} against {}", change, gap(changed), tolerance).c_str());
      };
      check("translation", claims.translation, shifted(mesh, {7, -3, 11}), rounding);
      check("rotation", claims.rotation, transformed(mesh, Eigen::Affine3f(Random(seed).rotation())),
            rounding);
      check("scale", claims.scale, scaled(mesh, Vector3::Constant(37)), rounding);
      check("reflection", claims.reflection, scaled(mesh, {1, -1, 1}), sampling);
      check("tessellation", claims.tessellation, cutInThree(mesh), sampling);
      check("winding", claims.winding, partlyReversed(mesh), sampling);
      check("order", true, shuffledSoup(mesh), sampling);
    }
  }
};

QTEST_GUILESS_MAIN(DescriptorsTest)
#include "descriptors_test.moc"
