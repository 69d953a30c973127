// The descriptors and their intermediates on shapes whose answers can be worked out by hand or by brute
// force.

#include <QTest>
#include <numbers>

#include "core/base/random.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/extent.h"
#include "core/geometry/fourier.h"
#include "core/geometry/harmonics.h"
#include "tests/support/shapes.h"

using namespace likeness;

#define COMPARE_NEAR(actual, expected, tolerance)          \
  QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), \
           fmt::format("{} is not {}", actual, expected).c_str())

namespace {

constexpr float pi = std::numbers::pi_v<float>;

Eigen::ArrayXf extract(std::string_view id, const Mesh& mesh, const Settings& settings = {}) {
  Analysis analysis(mesh);
  return toMatrix({descriptor(id).extractor(settings).extract(analysis)}).row(0);
}

const Mesh& sphere() {
  static const Mesh mesh = transformed(test::sphere(), test::randomSimilarity(1));
  return mesh;
}

const Mesh& brick() {
  static const Mesh mesh = transformed(test::box({4, 2, 1}), test::randomSimilarity(2));
  return mesh;
}

/// A grid of 60 × 60 cells over [0, 1]², put through `place`.
Mesh surface(const std::function<Vector3(float, float)>& place) {
  constexpr std::uint32_t side = 61;
  Mesh mesh;
  for (std::uint32_t i = 0; i < side; ++i) {
    for (std::uint32_t j = 0; j < side; ++j) {
      mesh.vertices.push_back(place(i / (side - 1.0F), j / (side - 1.0F)));
      const std::uint32_t at = i * side + j;
      if (i > 0 && j > 0)
        mesh.triangles.insert(mesh.triangles.end(),
                              {{at, at - 1, at - side}, {at - 1, at - side - 1, at - side}});
    }
  }
  return mesh;
}

float farthestHit(const Mesh& mesh, const CanonicalPose& pose, const Vector3& direction) {
  float farthest = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = pose.corners(triangle);
    const Vector3 weights = (Eigen::Matrix3f() << a, b, c).finished().inverse() * direction;
    if (weights.minCoeff() >= 0) farthest = std::max(farthest, 1 / weights.sum());
  }
  return farthest;
}

}  // namespace

class KnownValuesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void poseIsCentredScaledAndHeavierOnThePositiveSide() {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const Mesh mesh = transformed(test::lopsided(), test::randomSimilarity(seed));
      Analysis analysis(mesh);
      const CanonicalPose& pose = analysis.get<CanonicalPose>();
      COMPARE_NEAR(lengths(pose.samples).mean(), 1, 1e-4);
      QVERIFY(pose.samples.colwise().mean().abs().maxCoeff() < 1e-3);
      QVERIFY((pose.samples * pose.samples.abs()).colwise().mean().minCoeff() > 0);
      QVERIFY((pose.transform * mesh.vertices[5]).isApprox(pose.vertices[5], 1e-4F));
    }
  }

  void extentsAgreeWithRayCasting() {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      // Large triangles that cross the cube's faces, and small ones.
      Random random(seed);
      Mesh mesh;
      for (std::uint32_t first = 0; first < 120; first += 3) {
        const Vector3 centre{random.normal(), random.normal(), random.normal()};
        const float size = first < 15 ? 2 : 0.3F;
        for (int k = 0; k < 3; ++k)
          mesh.vertices.emplace_back(centre +
                                     size * Vector3{random.normal(), random.normal(), random.normal()});
        mesh.triangles.push_back({first, first + 1, first + 2});
      }
      Analysis analysis(mesh);
      const CanonicalPose& pose = analysis.get<CanonicalPose>();
      const ExtentFunction& function = analysis.get<ExtentFunction>(16);
      int wrong = 0;
      for (int ray = 0; ray < function.extents.size(); ++ray) {
        if (std::abs(function.extents[ray] - farthestHit(mesh, pose, function.directions.row(ray))) > 0.015F)
          ++wrong;
      }
      // A ray that grazes an edge may go either way.
      COMPARE_NEAR(wrong, 0, 2);
      const Vector3 direction = random.rotation() * Vector3::UnitX();
      const std::vector<float> both = extentsAlong(analysis, {&direction, 1});
      COMPARE_NEAR(both[0], farthestHit(mesh, pose, direction), 1e-3);
      COMPARE_NEAR(both[1], farthestHit(mesh, pose, -direction), 1e-3);
    }
  }

  void harmonicsAgreeWithTheStandardLibrary() {
    Random random(1);
    for (int trial = 0; trial < 5; ++trial) {
      const Vector3 direction = random.rotation() * Vector3::UnitX();
      const auto coefficients = sphericalHarmonics(direction.transpose(), Eigen::ArrayXf::Ones(1), 32);
      for (int l = 0; l < 32; ++l) {
        for (int m = 0; m <= l; ++m) {
          // The library's have the Condon-Shortley sign.
          const float size = std::sph_legendref(l, m, std::acos(direction.z())) * (m % 2 == 0 ? 1 : -1);
          const auto expected = size * std::polar(1.0F, -m * std::atan2(direction.y(), direction.x()));
          COMPARE_NEAR(std::abs(coefficients[harmonicIndex(l, m)] - expected), 0, 1e-3);
        }
      }
    }
  }

  void fourierMagnitudesAgreeWithTheDefinition() {
    Random random(1);
    std::vector<float> values(6 * 6 * 6);
    for (float& value : values) value = random.normal();
    const std::vector<float> magnitudes = fourierMagnitudes(values, 6, {.dimensions = 3, .limit = 2});
    QCOMPARE(magnitudes.size(), 63);
    for (int i = 0; i < 63; ++i) {
      const Eigen::Vector3i frequency((i + 62) / 25 - 2, (i + 62) / 5 % 5 - 2, (i + 62) % 5 - 2);
      std::complex<float> sum;
      for (int at = 0; at < 216; ++at) {
        sum += values[at] *
               std::polar(1.0F, -pi / 3 * frequency.dot(Eigen::Vector3i(at / 36, at / 6 % 6, at % 6)));
      }
      COMPARE_NEAR(magnitudes[i], std::abs(sum), 1e-3);
    }
  }

  void aSphereHasOnlyItsFirstHarmonic() {
    const float unit = std::sqrt(4 * pi);
    for (const auto& [id, first] :
         {std::pair("rsh", unit), {"gray", unit}, {"cpx", std::sqrt(2.0F) * unit}}) {
      const Eigen::ArrayXf values = extract(id, sphere());
      COMPARE_NEAR(values[0], first, 0.005);
      COMPARE_NEAR(values.tail(values.size() - 1).maxCoeff(), 0, 0.005);
    }
    COMPARE_NEAR((extract("iray", sphere()) - 1).abs().maxCoeff(), 0, 0.002);
    COMPARE_NEAR(extract("sil", sphere())[100], 1 / 3.0F, 0.03);
  }

  void aSphereLiesInTheMiddleShells() {
    const Eigen::ArrayXXf bands = extract("h3d", sphere()).reshaped(7, 16);
    QCOMPARE(bands.leftCols(7).sum() + bands.rightCols(7).sum(), 0);
    // Each voxel's worth of area marks between 1 and 1.5 voxels, and a shell is 2 voxels thick.
    COMPARE_NEAR(2 * (bands(0, 7) + bands(0, 8)) / std::sqrt(4 * pi), 1.25, 0.25);
    QVERIFY(bands.bottomRows(6).maxCoeff() < bands.maxCoeff() / 5);
  }

  void aSpheresMoments() {
    // x², xy, xz, y², yz, z², then ten of order 3, then x⁴, x³y, x³z, x²y².
    const Eigen::ArrayXf surface = extract("pmom", sphere());
    const Eigen::ArrayXf rays = extract("rmom", sphere()) / (4 * pi);
    for (const auto& [index, moment] :
         {std::pair(0, 1 / 3.0), {1, 0}, {5, 1 / 3.0}, {6, 0}, {16, 0.2}, {19, 1 / 15.0}}) {
      COMPARE_NEAR(surface[index], moment, 0.001);
      COMPARE_NEAR(rays[index + 3], moment, 0.001);
    }
  }

  void aSpheresDistancesAndCords() {
    // Distances have the density d / 2 up to 2, so their mean is 4/3 and the range ends at 4.
    const Eigen::ArrayXf distances = extract("d2", sphere(), {{"bins", "8"}});
    const Eigen::ArrayXf cords = extract("cord", sphere(), {{"bins", "8"}});
    QCOMPARE(cords[7], 1);
    for (int bin = 0; bin < 8; ++bin) {
      COMPARE_NEAR(distances[bin], bin < 4 ? (2 * bin + 1) / 16.0 : 0, 0.006);
      const float zone = (std::cos(bin * pi / 8) - std::cos((bin + 1) * pi / 8)) / 2;
      COMPARE_NEAR(cords[8 + bin], zone, 0.003);
      COMPARE_NEAR(cords[16 + bin], zone, 0.003);
    }
  }

  void aBricksCorners() {
    // They are at 29° to the long axis and 64° to the second, or at the supplements.
    const Eigen::ArrayXf cords = extract("cord", brick(), {{"bins", "18"}, {"votes", "vertex"}});
    QCOMPARE(cords[17], 1);
    for (const int bin : {18 + 2, 18 + 15, 36 + 6, 36 + 11}) QCOMPARE(cords[bin], 0.5F);
    // Each triangle's centroid is a third of the way from the middle of its face to a corner.
    const Eigen::ArrayXf lengths = extract("cord1", brick(), {{"bins", "10"}, {"votes", "triangle"}});
    for (const int bin : {4, 5, 9}) QCOMPARE(lengths[bin], 1 / 3.0F);
  }

  void aBricksViews() {
    // Each view's sum is the face's share of the cube's, times how near the face is.
    const Eigen::ArrayXf views = extract("dbf", brick());
    const std::array sums = {1 / 8.0F, 1 / 4.0F * 0.75F, 1 / 2.0F * 0.625F};
    for (int face = 0; face < 6; ++face)
      COMPARE_NEAR(views[73 * face] / views[0], sums[face / 2] / sums[0], 0.01);
    const Eigen::ArrayXf rays = extract("iray", brick());
    COMPARE_NEAR(rays.maxCoeff() / rays.minCoeff(), 4, 0.001);
  }

  void aBricksVoxels() {
    // In a grid of 3, it lies in the middle layer of z, and a corner cell holds parts of four of its faces.
    const Eigen::ArrayXf cells = extract("vox", brick(), {{"cells", "3"}});
    const float middle = 2 * 16 / 9.0F / 28;
    const float corner = (2 * 4 / 9.0F + 4 / 3.0F + 1 / 3.0F) / 28;
    COMPARE_NEAR(cells[13], middle, 0.002);
    COMPARE_NEAR(cells[1], corner, 0.002);
    QCOMPARE(cells[0], 0);
    // A grid that fits the brick has a ninth of three faces in each corner.
    COMPARE_NEAR(extract("vox", brick(), {{"cells", "3"}, {"fit", "box"}})[0], (8 + 4 + 2) / 9.0F / 28,
                 0.002);
    const Eigen::ArrayXf orbits = extract("rin", brick(), {{"cells", "3"}});
    COMPARE_NEAR(orbits[0], middle, 0.002);
    COMPARE_NEAR(orbits[2], 4 * corner, 0.002);
    COMPARE_NEAR(extract("rin", test::lopsided()).sum(), 1, 1e-5);
    COMPARE_NEAR(extract("3ddft", brick())[0], 1, 1e-5);
  }

  void volumes() {
    COMPARE_NEAR(extract("vol", sphere()).sum(), 4 * pi / 3, 0.01);
    const Eigen::ArrayXf pyramids = extract("vol", sphere(), {{"cells", "1"}});
    COMPARE_NEAR((pyramids - 2 * pi / 9).abs().maxCoeff(), 0, 0.01);
    COMPARE_NEAR(extract("area-volume", test::sphere())[0], 3, 0.01);
    QCOMPARE(extract("area-volume", test::box({4, 2, 1}))[0], 3.5F);
  }

  void anOpenMeshsVolumeDependsOnTheOrigin() {
    // A unit cube without its floor, whose centroid is 0.6 above where that was.
    Mesh cover = test::box({1, 1, 1});
    cover.triangles.erase(cover.triangles.begin(), cover.triangles.begin() + 2);
    cover.origin = {10, 20, 0.5};
    QCOMPARE(extract("area-volume", cover)[0], 5 / 0.8F);
    QCOMPARE(extract("area-volume", cover, {{"origin", "file"}})[0], 5);
  }

  void shapeIndices() {
    QVERIFY(extract("ssd", sphere()).segment(95, 5).sum() > 0.99F);
    const Mesh tube =
        surface([](float u, float v) { return Vector3(std::cos(5 * u), std::sin(5 * u), 3 * v); });
    QVERIFY(extract("ssd", tube).segment(73, 4).sum() > 0.9F);
    const Mesh catenoid = surface([](float u, float v) {
      return Vector3(std::cosh(v - 0.5F) * std::cos(2 * u), std::cosh(v - 0.5F) * std::sin(2 * u), v);
    });
    QVERIFY(extract("ssd", catenoid).segment(48, 4).sum() > 0.9F);
    const Eigen::ArrayXf flat =
        extract("ssd", surface([](float u, float v) { return Vector3(u, 2 * v, 0); }));
    const float rim = (4 * 60 - 2) / 7200.0F;
    COMPARE_NEAR(flat[101], rim, 1e-5);
    COMPARE_NEAR(flat[100], 1 - rim, 1e-5);
  }

  void aTwoSidedSurfaceHasTheSpectrumOfOneSide() {
    Mesh doubled = sphere();
    for (const auto& [a, b, c] : sphere().triangles) doubled.triangles.push_back({a, c, b});
    COMPARE_NEAR((extract("ssd", doubled) - extract("ssd", sphere())).abs().sum(), 0, 0.01);
  }
};

QTEST_GUILESS_MAIN(KnownValuesTest)
#include "known_values_test.moc"
