#include <hwy/targets.h>

#include <QTest>

#include "core/base/random.h"
#include "core/descriptors/shape/shape_frame.h"
#include "core/retrieval/alignment.h"
#include "core/retrieval/shape/shape_matcher.h"
#include "core/retrieval/shape/signatures.h"
#include "core/retrieval/shape_term.h"
#include "core/samples/samples.h"
#include "tests/support/memory_source.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

const Eigen::Affine3f mirror(Eigen::Scaling(-1.0F, 1.0F, 1.0F));

Eigen::VectorXf moved(const Eigen::VectorXf& values, const ShapeChannel& channel, int symmetry) {
  Eigen::VectorXf result = Eigen::VectorXf::Zero(values.size());
  result(channel.destinations(cubeSymmetry(symmetry))) = values;
  return result;
}

Eigen::VectorXf part(const Blob& feature, int frame, int channel) {
  const auto bytes = shapePart(feature, frame, channel);
  return Eigen::VectorX<std::uint8_t>::Map(bytes.data(), bytes.size()).cast<float>();
}

float farthestApart(const Mesh& a, const Mesh& b) {
  float farthest = 0;
  for (std::size_t i = 0; i < a.vertices.size(); ++i)
    farthest = std::max(farthest, (a.vertices[i] - b.vertices[i]).norm());
  return farthest;
}

}  // namespace

class ShapeTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void cleanup() { hwy::SetSupportedTargetsForTest(0); }

  void symmetriesOnlyPermuteEachChannel() {
    const Mesh mesh = test::lopsided();
    Analysis analysis(mesh);
    const Eigen::Matrix3f axes = Random(1).rotation().matrix();
    for (const ShapeChannel* channel : shapeChannels) {
      const Eigen::VectorXf plain = channel->describe(ShapeFrame(analysis, axes)).normalized();
      QCOMPARE(plain.size(), channel->length);
      for (int symmetry = 1; symmetry < cubeSymmetryCount; ++symmetry) {
        const ShapeFrame frame(analysis, cubeSymmetry(symmetry).cast<float>() * axes);
        const Eigen::VectorXf turned = channel->describe(frame).normalized();
        QVERIFY((turned - moved(plain, *channel, symmetry)).norm() < 0.02F);
        QVERIFY((turned - plain).norm() > 0.1F);
      }
    }
  }

  void theMatcherEqualsFortyEightDotProducts() {
    Random random(2);
    const test::MemorySource source({test::lopsided(), test::sphere()});
    Features features = *source.features(shapeExtractor(), {});
    for (Blob& feature : features)
      std::ranges::generate(feature, [&] { return static_cast<std::byte>(random.below(256)); });
    Matrix expected = Matrix::Zero(shapeFrameCount, cubeSymmetryCount);
    for (int frame = 0; frame < shapeFrameCount; ++frame) {
      for (std::size_t channel = 0; channel < shapeChannels.size(); ++channel) {
        const Eigen::VectorXf query = part(features[0], frame, channel).normalized();
        const Eigen::VectorXf model = part(features[1], frame, channel).normalized();
        for (int symmetry = 0; symmetry < cubeSymmetryCount; ++symmetry) {
          expected(frame, symmetry) += shapeChannels[channel]->weight *
                                       (moved(query, *shapeChannels[channel], symmetry) - model).norm();
        }
      }
    }

    const ShapeMatcher matcher;
    const auto block = matcher.block({&features[1], 1});
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const auto probes = matcher.probes(matcher.block({features.data(), 1}));
      QVERIFY((ShapeMatcher::distancesByPose(probes, block, matcher.scales(block)) - expected)
                  .cwiseAbs()
                  .maxCoeff() < 1e-4F);
    }
  }

  void whiteningAndSignaturesTreatAllPosesAlike() {
    std::vector<Mesh> meshes;
    meshes.reserve(20);
    for (std::size_t i = 0; i < 20; ++i) meshes.push_back(makeSample(i, {.triangles = 1000}).mesh);
    const Features features = *test::MemorySource(meshes).features(shapeExtractor(), {});
    const ShapeMatcher matcher(ShapeMatcher::fit(features, {}));
    const auto block = matcher.block(std::span(features).first(panelWidth));
    const auto scales = matcher.scales(block);
    const auto distancesFrom = [&](const Blob& query) {
      return ShapeMatcher::distances(matcher.probes(matcher.block({&query, 1})), block, scales);
    };
    const Panel plain = distancesFrom(features.back());
    const Signatures signatures(features);
    const Matrix all = signatures.of(features);
    QVERIFY((all.topRows(19) * all.row(19).transpose()).maxCoeff() < 0.99F);
    for (int symmetry = 1; symmetry < cubeSymmetryCount; symmetry += 3) {
      Blob turned;
      for (int frame = 0; frame < shapeFrameCount; ++frame) {
        for (std::size_t channel = 0; channel < shapeChannels.size(); ++channel) {
          for (const float value :
               moved(part(features.back(), frame, channel), *shapeChannels[channel], symmetry)) {
            turned.push_back(static_cast<std::byte>(value));
          }
        }
      }
      QVERIFY(distancesFrom(turned).isApprox(plain, 1e-3F));
      QVERIFY(signatures.of({&turned, 1}).isApprox(all.row(19), 1e-3F));
    }
  }

  void rowsAndTheMatrixAgree() {
    std::vector<Mesh> meshes;
    meshes.reserve(37);
    for (std::size_t i = 0; i < 37; ++i) meshes.push_back(makeSample(i, {.triangles = 500}).mesh);
    const auto term = prepareShapeTerm(test::MemorySource(meshes));
    QVERIFY((term->rows(3, 34) - term->matrix({}).bottomRows(34)).cwiseAbs().maxCoeff() < 1e-4F);
    QVERIFY(term->rows(5, 3) == term->Term::rows(5, 3));
  }

  void everyInstructionSetDescribesAlike() {
    const test::MemorySource source({makeSample(1).mesh});
    const auto term = prepareShapeTerm(source);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      QVERIFY(term->distances(std::make_shared<const Mesh>(source.mesh(0)))[0] < 0.02F);
    }
  }

  void placeSizeAndHandednessDoNotMatter() {
    const test::MemorySource source({test::lopsided(), test::box({4, 2, 1.5F}), test::sphere()});
    const auto term = prepareShapeTerm(source);
    const std::array scales{1e-12F, 1.0F, -1.0F, 1e12F};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const Eigen::Affine3f placement =
          Eigen::Scaling(scales[seed % scales.size()]) * test::randomSimilarity(seed);
      const auto distances =
          term->distances(std::make_shared<const Mesh>(transformed(source.mesh(0), placement)));
      QVERIFY(distances[0] < 0.1F * std::min(distances[1], distances[2]));
    }
  }

  void flatAndThinMeshesHaveFiniteDistances() {
    const Mesh triangle{
        .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}, .appearance = {}};
    const test::MemorySource source(
        {triangle, test::box({1, 1e-6F, 1e-6F}), test::box({1, 1, 0}), test::sphere(3)});
    const Matrix distances = prepareShapeTerm(source)->matrix({});
    QVERIFY(distances.allFinite());
    QVERIFY(distances.diagonal().maxCoeff() < 0.002F);
    QVERIFY((distances + Matrix::Identity(4, 4)).minCoeff() > 0.1F);
  }

  void alignmentUndoesAPose() {
    const Mesh query = test::lopsided();
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Mesh match = transformed(query, test::randomSimilarity(seed));
      const Alignment alignment = align(query, match, Mirroring::Allowed);
      QVERIFY(!alignment.mirrored);
      QVERIFY(farthestApart(transformed(match, alignment.transform), query) < 0.01F);
    }
  }

  void alignmentMirrorsOnlyOnRequest() {
    const Mesh query = test::lopsided();
    const Mesh match = transformed(query, test::randomSimilarity(3) * mirror);
    const Alignment proper = align(query, match);
    QVERIFY(!proper.mirrored);
    QVERIFY(proper.transform.linear().determinant() > 0);
    const Alignment mirrored = align(query, match, Mirroring::Allowed);
    QVERIFY(mirrored.mirrored);
    QVERIFY(farthestApart(transformed(match, mirrored.transform), query) < 0.01F);
  }
};

QTEST_GUILESS_MAIN(ShapeTest)
#include "shape_test.moc"
