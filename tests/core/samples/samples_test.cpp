#include "core/samples/samples.h"

#include <QTest>
#include <map>
#include <set>

using namespace likeness;

namespace {

double signedVolume(const Mesh& mesh) {
  double volume = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = mesh.corners(triangle);
    volume += a.cast<double>().dot(b.cast<double>().cross(c.cast<double>())) / 6;
  }
  return volume;
}

/// Every edge is walked once in each direction.
bool isClosedAndOriented(const Mesh& mesh) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (const Triangle& t : mesh.triangles) {
    for (int i = 0; i < 3; ++i) {
      if (!edges.emplace(t[i], t[(i + 1) % 3]).second) return false;
    }
  }
  return std::ranges::all_of(edges,
                             [&](const auto& edge) { return edges.contains({edge.second, edge.first}); });
}

}  // namespace

class SamplesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void standOnTheGroundAtTheirCatalogueHeight() {
    for (std::size_t i = 0; i < sampleCollectionSize; ++i) {
      const Sample sample = makeSample(i);
      QVERIFY(std::ranges::all_of(sample.mesh.vertices, [](const Vector3& p) { return p.allFinite(); }));
      QCOMPARE(sample.mesh.appearance.vertexColours.size(), sample.mesh.vertices.size());
      const Eigen::AlignedBox3f box = bounds(sample.mesh);
      QVERIFY(std::abs(box.min().y()) < 1e-4F * sample.height);
      QVERIFY(std::abs(box.max().y() / sample.height - 1) < 1e-4F);
    }
  }

  void areClosedAndWoundOutward() {
    for (std::size_t i = 0; i < 2 * sampleClassCount; ++i) {
      const Sample sample = makeSample(i, {.triangles = i < sampleClassCount ? 5000U : 0U});
      QVERIFY2(isClosedAndOriented(sample.mesh), sample.name.c_str());
      QVERIFY2(signedVolume(sample.mesh) > 0, sample.name.c_str());
    }
  }

  void haveUniqueNamesAndEvenClasses() {
    std::set<std::string> names;
    std::map<std::string, std::size_t> members;
    for (std::size_t i = 0; i < sampleCollectionSize; ++i) {
      const Sample sample = makeSample(i, {.triangles = 0});
      QVERIFY(names.insert(sample.name).second);
      ++members[sample.className];
    }
    QCOMPARE(members.size(), sampleClassCount);
    for (const auto& [name, count] : members) QCOMPARE(count, sampleCollectionSize / sampleClassCount);
  }

  void dependOnTheSeed() {
    QVERIFY(makeSample(4).mesh.vertices == makeSample(4).mesh.vertices);
    QVERIFY(makeSample(4).mesh.vertices != makeSample(4, {.seed = 2}).mesh.vertices);
  }

  void keepTheirShapeAtAnyTriangleCount() {
    for (std::size_t i = 0; i < sampleClassCount; ++i) {
      const Vector3 size = bounds(makeSample(i).mesh).sizes();
      for (const std::size_t wanted : {3000U, 50000U}) {
        const Sample sample = makeSample(i, {.triangles = wanted});
        const double share = static_cast<double>(sample.mesh.triangles.size()) / wanted;
        QVERIFY2(share > 0.7 && share < 1.4, sample.name.c_str());
        QVERIFY2(bounds(sample.mesh).sizes().isApprox(size, 0.02F), sample.name.c_str());
      }
    }
  }

  void randomPoseIsASimilarity() {
    const Mesh upright = makeSample(7).mesh;
    const Mesh posed = makeSample(7, {.randomPose = true}).mesh;
    QVERIFY(posed.triangles == upright.triangles);
    QVERIFY(posed.vertices != upright.vertices);
    const auto stretch = [&](std::size_t a, std::size_t b) {
      return (posed.vertices[a] - posed.vertices[b]).norm() /
             (upright.vertices[a] - upright.vertices[b]).norm();
    };
    QVERIFY(std::abs(stretch(0, 900) / stretch(500, 2000) - 1) < 1e-3F);
  }
};

QTEST_APPLESS_MAIN(SamplesTest)
#include "samples_test.moc"
