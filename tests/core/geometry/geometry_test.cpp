#include <hwy/targets.h>

#include <QTest>

#include "core/base/random.h"
#include "core/geometry/mesh_summary.h"
#include "core/geometry/pose.h"
#include "core/geometry/rasteriser.h"
#include "core/geometry/sampling.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

// The height of a triangle over a point, and how far inside it the point is (negative outside).
std::pair<double, double> heightOver(const std::array<Vector3, 3>& corners, const Eigen::Vector2d& point) {
  Eigen::Matrix3d system;
  for (int i = 0; i < 3; ++i) system.col(i) << corners[i].x(), corners[i].y(), 1;
  const Eigen::Vector3d weights = system.inverse() * point.homogeneous();
  return {weights.dot(Eigen::Vector3d(corners[0].z(), corners[1].z(), corners[2].z())), weights.minCoeff()};
}

Mesh scatteredTriangles(int count, float size) {
  Random random(1);
  Mesh mesh;
  for (std::uint32_t i = 0; std::cmp_less(i, count); ++i) {
    const Vector3 centre{random.uniform(-4, size + 4), random.uniform(-4, size + 4), random.uniform()};
    const float reach = i % 20 == 0 ? 12 : 1.5F;
    for (int k = 0; k < 3; ++k) {
      mesh.vertices.emplace_back(centre + reach * Vector3{random.normal(), random.normal(), random.normal()});
    }
    mesh.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
  }
  return mesh;
}

}  // namespace

class GeometryTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void cleanup() { hwy::SetSupportedTargetsForTest(0); }

  void poseOfABoxFollowsItsSides() {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Eigen::Affine3f placement = test::randomSimilarity(seed);
      const Mesh mesh = transformed(test::box({4, 2, 1}), placement);
      const Pose pose{Analysis(mesh)};
      const float scale = placement.linear().col(0).norm();
      const Eigen::Matrix3f turn = placement.linear() / scale;
      QVERIFY(std::abs(pose.area / (28 * scale * scale) - 1) < 1e-4);
      QVERIFY((pose.centroid - placement.translation()).norm() < 1e-4F * scale);
      QVERIFY((pose.cpca * turn).cwiseAbs().isIdentity(1e-3F));
      // The largest faces look along the shortest side.
      QVERIFY((pose.npca * turn).cwiseAbs().rowwise().reverse().isIdentity(1e-3F));
      QVERIFY(pose.cpca.determinant() > 0.99F);
    }
  }

  void anObjectIsMeasuredWhateverItsWinding() {
    for (const Mesh& clean : {test::box({1, 2, 3}), test::sphere()}) {
      const MeshSummary expected = summarise(clean);
      Mesh twoSided = clean;
      Mesh doubled = clean;
      Mesh flipped = clean;
      for (const auto& [a, b, c] : clean.triangles) twoSided.triangles.push_back({a, c, b});
      append(doubled, clean);
      for (std::size_t i = 0; i < clean.triangles.size(); i += 3)
        std::swap(flipped.triangles[i][0], flipped.triangles[i][1]);
      for (const Mesh& mesh : {twoSided, doubled, flipped}) {
        const MeshSummary found = summariseObject(mesh);
        QVERIFY(found.closed);
        QCOMPARE(found.triangles, mesh.triangles.size());
        QCOMPARE_LT(std::abs(found.area / expected.area - 1), 1e-6);
        QCOMPARE_LT(std::abs(found.volume / expected.volume - 1), 1e-6);
      }
    }
    Mesh hollow = test::box({1, 1, 1});
    for (Triangle& triangle : hollow.triangles) std::swap(triangle[0], triangle[1]);
    append(hollow, test::box({2, 2, 2}));
    hollow.triangles.push_back(hollow.triangles.back());
    QCOMPARE(summariseObject(hollow).volume, 7.0);

    Mesh sheet;
    sheet.vertices = {{0, 0, 0}, {2, 0, 0}, {0, 1, 0}};
    sheet.triangles = {{0, 1, 2}, {0, 2, 1}};
    QVERIFY(!summariseObject(sheet).closed);
    QCOMPARE(summariseObject(sheet).area, 1.0);
  }

  void samplesCoverFacesByArea() {
    const Vector3 size(4, 2, 1);
    const Mesh mesh = test::box(size);
    Analysis analysis(mesh);
    const auto& samples = analysis.get<SurfaceSamples>(2800);
    QCOMPARE(&samples, &analysis.get<SurfaceSamples>(2800));
    QCOMPARE(samples.points.size(), 2800U);
    Vector3 counts = Vector3::Zero();
    Vector3 sum = Vector3::Zero();
    for (std::size_t i = 0; i < samples.points.size(); ++i) {
      QVERIFY(std::abs(samples.points[i].dot(samples.normals[i]) -
                       size.dot(samples.normals[i].cwiseAbs()) / 2) < 1e-5F);
      counts += samples.normals[i].cwiseAbs();
      sum += samples.points[i];
    }
    QVERIFY(counts.isApprox(Vector3(400, 800, 1600)));
    QVERIFY(sum.norm() / 2800 < 0.005F);
  }

  void everyInstructionSetDrawsWhatGeometrySays() {
    constexpr int size = 30;
    const Mesh mesh = scatteredTriangles(300, size);
    const Projection view = Projection::Identity();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const DepthImage image = rasterise(mesh, {&view, 1}, {.size = size, .recordTriangles = true}).front();
      for (int pixel = 0; pixel < size * size; ++pixel) {
        const Eigen::Vector2d centre(pixel % size + 0.5, std::floor(1.0 * pixel / size) + 0.5);
        std::map<double, std::uint32_t> hits;
        bool onAnEdge = false;
        for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
          const auto [height, inside] = heightOver(mesh.corners(mesh.triangles[i]), centre);
          onAnEdge = onAnEdge || std::abs(inside) < 1e-3;
          if (inside > 0) hits[height] = i;
        }
        if (onAnEdge) continue;
        QCOMPARE(image.covered(pixel), !hits.empty());
        if (hits.empty()) continue;
        QVERIFY(std::abs(image.front[pixel] - hits.rbegin()->first) < 0.01);
        QVERIFY(std::abs(image.back[pixel] - hits.begin()->first) < 0.01);
        QCOMPARE(image.triangles[pixel], hits.rbegin()->second);
      }
    }
  }

  void aFineSurfaceHasNoCracks() {
    const Projection view(Eigen::Translation3f(32, 32, 0) * Random(2).rotation() * Eigen::Scaling(30.0F));
    const DepthImage image = rasterise(test::sphere(200), {&view, 1}, {}).front();
    for (int y = 0; y < 64; ++y) {
      for (int x = 0; x < 64; ++x) {
        const float radius = std::hypot(x - 31.5F, y - 31.5F);
        if (radius > 29) continue;
        const float height = std::sqrt(900 - radius * radius);
        QVERIFY(std::abs(image.front[y * 64 + x] - height) < 0.05F);
        QVERIFY(std::abs(image.back[y * 64 + x] + height) < 0.05F);
      }
    }
  }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
