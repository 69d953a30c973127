#include "core/retrieval/duplicates/duplicates.h"

#include <QTest>

#include "core/base/random.h"
#include "core/geometry/decimation.h"
#include "core/geometry/surface_index.h"
#include "core/retrieval/duplicates/comparison.h"
#include "core/samples/samples.h"
#include "tests/support/copies.h"
#include "tests/support/memory_source.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

using Groups = std::vector<std::vector<std::size_t>>;

Mesh sample(std::size_t index) {
  Mesh mesh = makeSample(index, {.triangles = 2500}).mesh;
  mesh.appearance = {};
  return mesh;
}

template <class Transform>
Mesh under(const Transform& transform, const Mesh& mesh) {
  return transformed(mesh, Eigen::Affine3f(transform));
}

Groups rowsOf(const std::vector<DuplicateGroup>& groups) {
  Groups rows;
  for (const DuplicateGroup& group : groups) rows.push_back(group.rows());
  return rows;
}

std::string differenceBetween(const Mesh& original, const Mesh& copy) {
  const std::optional<CopyDifference> difference = CopyChecker(original).check(copy);
  return difference ? describe(*difference) : "no copy";
}

constexpr std::size_t hydria = 4;
constexpr std::size_t bowl = 9;

}  // namespace

class DuplicatesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void nearestPointsOfABoxAreExact() {
    const Vector3 half(1, 2, 0.5F);
    const Mesh box = test::box(2 * half);
    const SurfaceIndex index(box);
    Random random(1);
    for (int i = 0; i < 500; ++i) {
      const Vector3 point = 1.5F * Vector3{random.normal(), random.normal(), random.normal()};
      const Vector3 beyond = point.cwiseAbs() - half;
      const float expected = beyond.maxCoeff() > 0 ? beyond.cwiseMax(0).norm() : -beyond.maxCoeff();
      QVERIFY(std::abs(index.nearest(point).distance - expected) < 1e-5F);
    }
    QCOMPARE(index.nearest({9, 0, 0}, 2).distance, 2.0F);
  }

  void compareRecoversAnyPose() {
    for (std::size_t i = 0; i < sampleClassCount; ++i) {
      const Mesh mesh = sample(i);
      const Comparison result =
          compare(mesh, test::reordered(transformed(mesh, test::randomSimilarity(i)), i));
      QVERIFY2(result.maximum < 2e-4F * result.size,
               qPrintable(QString("sample %1: %2").arg(i).arg(result.maximum / result.size)));
      QVERIFY(!result.alignment.mirrored);
    }
  }

  void compareMeasuresAtTrueOrEqualSize() {
    const Mesh ball = test::sphere(32);
    const Mesh larger = under(Eigen::Translation3f(5, 0, 0) * Eigen::Scaling(110.0F), ball);
    QVERIFY(compare(ball, larger).mean < 0.002F);

    const Comparison result = compare(ball, larger, {.scale = unitRatio(1, 0.01)});
    QVERIFY(std::abs(result.mean - 0.1F) < 0.003F);
    QVERIFY(std::abs(result.size - 3) < 0.01F);
    QCOMPARE(result.queryDeviations.size(), ball.vertices.size());
    // A ball inside another has play: a small shift hardly changes the mean.
    QVERIFY(result.maximum >= result.mean && result.maximum < 0.13F);
  }

  void compareShowsWhereADentIs() {
    const Mesh whole = sample(hydria);
    Mesh dented = whole;
    const auto place = std::ranges::max_element(dented.vertices, {}, [](const Vector3& p) { return p.y(); });
    place->y() += 2;
    const Comparison result = compare(whole, transformed(dented, test::randomSimilarity(5)));
    QCOMPARE(std::ranges::max_element(result.matchDeviations) - result.matchDeviations.begin(),
             place - dented.vertices.begin());
    QVERIFY(std::abs(result.maximum - 2) < 0.1F);
    QVERIFY(result.mean < 0.05F);
  }

  void compareMirrorsOnlyOnRequest() {
    const Mesh left = test::lopsided();
    const Mesh right = test::mirrored(left);
    const Comparison plain = compare(left, right);
    QVERIFY(plain.alignment.transform.linear().determinant() > 0 && plain.maximum > 0.02F * plain.size);
    const Comparison mirrored = compare(left, right, {.mirroring = Mirroring::Allowed});
    QVERIFY(mirrored.alignment.mirrored && mirrored.maximum < 1e-4F * mirrored.size);
  }

  void saysHowCopiesDiffer() {
    for (const std::size_t index : {hydria, bowl}) {
      const Mesh mesh = sample(index);
      Mesh georeferenced = mesh;
      georeferenced.origin = {4e6, 5e5, 0};
      QCOMPARE(differenceBetween(mesh, test::reordered(mesh, 1)), "identical");
      QCOMPARE(differenceBetween(mesh, test::reexported(mesh)), "re-exported");
      QCOMPARE(differenceBetween(mesh, under(Eigen::Translation3f(30, 0, 9), mesh)), "moved");
      QCOMPARE(differenceBetween(mesh, georeferenced), "moved");
      QCOMPARE(differenceBetween(mesh, under(Eigen::AngleAxisf(1, Vector3::UnitY()), mesh)), "rotated");
      QCOMPARE(differenceBetween(mesh, under(Eigen::Scaling(0.001F), mesh)), "rescaled by 0.001");
      QCOMPARE(differenceBetween(mesh, test::mirrored(mesh)), "mirrored");
      QCOMPARE(differenceBetween(mesh, decimated(mesh, mesh.triangles.size() / 2)), "decimated to 50%");
    }
  }

  void aSquarePillarIsFoundAtAnyTurn() {
    // Its principal axes say nothing about where its corners are.
    Mesh pillar = test::box({2, 3, 2});
    append(pillar, under(Eigen::Translation3f(0, 2, 0), test::box({3, 0.5F, 3})));
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      QVERIFY(CopyChecker(pillar).check(transformed(pillar, test::randomSimilarity(seed))));
    }
  }

  void nearMissesAreNoCopies() {
    const Mesh mesh = sample(bowl);
    const Mesh taller = under(Eigen::Scaling(1.0F, 1.04F, 1.0F), mesh);
    QCOMPARE(differenceBetween(mesh, taller), "no copy");

    Mesh withKnob = mesh;
    append(withKnob, under(Eigen::Translation3f(bounds(mesh).max().x(), 5, 0) * Eigen::Scaling(2.0F),
                           test::sphere(16)));
    QCOMPARE(differenceBetween(withKnob, mesh), "no copy");

    // Faces written twice must not make an edited model pass for a decimated one.
    Mesh twoSided = mesh;
    for (const Triangle& t : mesh.triangles) twoSided.triangles.push_back({t[0], t[2], t[1]});
    QCOMPARE(differenceBetween(twoSided, taller), "no copy");
    QCOMPARE(differenceBetween(twoSided, mesh), "re-exported");
  }

  void findsPlantedCopiesAmongLookAlikes() {
    constexpr std::size_t originals = 6 * sampleClassCount;
    std::vector<Mesh> meshes;
    meshes.reserve(originals);
    for (std::size_t i = 0; i < originals; ++i) meshes.push_back(sample(i));
    Groups planted;
    std::vector<std::size_t> twins(originals);
    std::iota(twins.begin(), twins.end(), std::size_t{0});
    for (std::size_t i = 0; i < 2 * sampleClassCount; ++i) {
      const bool coarse = i >= sampleClassCount;
      Mesh copy = coarse ? decimated(meshes[i], 1000) : meshes[i];
      if (i % 2 == 1) copy = test::mirrored(copy);
      planted.push_back({i, meshes.size()});
      twins.push_back(coarse ? meshes.size() : i);
      meshes.push_back(test::reordered(transformed(copy, test::randomSimilarity(i)), i));
    }

    const test::MemorySource source(std::move(meshes));
    QCOMPARE(rowsOf(groupCopies(findCopies(source, [&](std::size_t row) { return source.mesh(row); }))),
             planted);
    QCOMPARE(firstTwins(source), twins);
  }

  void workGrowsWithTheModelsNotWithThePairs() {
    const test::MemorySource source(std::vector<Mesh>(60, test::lopsided()));
    QVERIFY(duplicateCandidates(source).size() < 5 * source.size());
    const auto groups = groupCopies(findCopies(source, [&](std::size_t row) { return source.mesh(row); }));
    QCOMPARE(groups.size(), 1U);
    QCOMPARE(groups[0].rows().size(), source.size());
  }

  void groupsRespectDismissals() {
    const std::vector<Copy> copies = {{{0, 1}, {}}, {{0, 2}, {}}, {{1, 2}, {}}, {{7, 5}, {}}};
    QCOMPARE(rowsOf(groupCopies(copies)), (Groups{{0, 1, 2}, {7, 5}}));
    QCOMPARE(rowsOf(groupCopies(copies, {{2, 1}, {5, 7}})), (Groups{{0, 1}}));
    QCOMPARE(rowsOf(groupCopies(copies, {{0, 1}, {0, 2}})), (Groups{{1, 2}, {7, 5}}));
  }

  void aCoarseMeshDoesNotJoinTwoObjects() {
    const std::vector<Copy> copies = {{{0, 2}, {.deviation = 0.004F}}, {{1, 2}, {.deviation = 0.002F}}};
    QCOMPARE(rowsOf(groupCopies(copies)), (Groups{{1, 2}}));
  }
};

QTEST_APPLESS_MAIN(DuplicatesTest)
#include "duplicates_test.moc"
