#include <QTest>

#include "core/base/random.h"
#include "core/geometry/thumbnail.h"
#include "core/geometry/up_axis.h"
#include "core/samples/samples.h"
#include "tests/support/copies.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

UpEvidence evidenceOf(const Mesh& mesh) {
  Analysis analysis(mesh);
  return upEvidence(analysis);
}

Mesh turned(const Mesh& mesh, const Eigen::Matrix3f& turn) {
  return transformed(mesh, Eigen::Affine3f(turn));
}

Mesh plain(std::size_t index) {
  Mesh mesh = makeSample(index).mesh;
  mesh.appearance = {};
  return mesh;
}

Thumbnail draw(const Mesh& mesh) {
  return renderThumbnail(mesh, Vector3::UnitY(), 128);
}

/// The mean over all channels, of 255.
double difference(const Thumbnail& a, const Thumbnail& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    for (int k = 0; k < 4; ++k) sum += std::abs(a.pixels[i][k] - b.pixels[i][k]);
  }
  return sum / (4.0 * a.pixels.size());
}

constexpr std::size_t amphora = 0;
constexpr std::size_t kantharos = 11;

}  // namespace

class PortraitTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void everyAxisCanBeStoodUp() {
    for (int number = 0; number < 6; ++number) {
      const auto axis = static_cast<UpAxis>(number);
      const Eigen::Matrix3f rotation = uprightRotation(directionOf(axis));
      QCOMPARE(nearestAxis(directionOf(axis)), axis);
      QVERIFY((rotation * directionOf(axis)).isApprox(Vector3::UnitY()));
      QCOMPARE(rotation.determinant(), 1.0F);
    }
  }

  void vesselsStandMouthUpFromAnyPose() {
    Random random(3);
    for (std::size_t i = 0; i < 4 * sampleClassCount; ++i) {
      const Sample sample = makeSample(i);
      if (sample.className == "Column" || sample.className == "Lamp" || sample.className == "Axe head")
        continue;
      const Eigen::Matrix3f turn = random.rotation().toRotationMatrix();
      const Vector3 up = guessUp(evidenceOf(turned(sample.mesh, turn)), {});
      QVERIFY2(up.dot(turn.col(1)) > 0.995F, sample.name.c_str());
    }
  }

  void aCollectionsHabitStandsTheRestUp_data() {
    QTest::addColumn<int>("number");
    for (int number = 0; number < 6; ++number) QTest::addRow("axis %d", number) << number;
  }

  void aCollectionsHabitStandsTheRestUp() {
    QFETCH(int, number);
    const auto axis = static_cast<UpAxis>(number);
    std::vector<UpEvidence> collection;
    collection.reserve(2 * sampleClassCount);
    for (std::size_t i = 0; i < 2 * sampleClassCount; ++i) {
      collection.push_back(
          evidenceOf(turned(makeSample(i).mesh, uprightRotation(directionOf(axis)).transpose())));
    }
    const UpHabit habit = upHabit(collection);
    QCOMPARE(habit.axis, axis);
    for (const UpEvidence& model : collection) QVERIFY(guessUp(model, habit) == directionOf(axis));
  }

  void aHelmetAmongOtherThingsIsNotTurnedOver() {
    const UpEvidence helmet = evidenceOf(turned(plain(9), uprightRotation(-Vector3::UnitY())));
    QVERIFY(guessUp(helmet, {.mostlyRound = false}) == Vector3::UnitY());
    QVERIFY(guessUp(helmet, {.mostlyRound = true}) == -Vector3::UnitY());
    QCOMPARE(upHabit({}).axis, UpAxis::PlusY);
  }

  void aFlutedBallOnItsFootIsNotToppled() {
    Mesh ball = test::sphere(120);
    for (Vector3& p : ball.vertices) {
      const float flute = 1 + 0.012F * std::sin(40 * std::atan2(p.y(), p.x()));
      p = {flute * p.x(), std::max(p.z(), -0.9F), -flute * p.y()};
    }
    QVERIFY(guessUp(evidenceOf(ball), {}) == Vector3::UnitY());
  }

  void aBallIsRoundSmoothEdgedAndLitFromTheUpperLeft() {
    const Thumbnail ball = renderThumbnail(test::sphere(), Vector3::UnitY());
    QCOMPARE(ball.pixels.size(), 256U * 256U);
    double covered = 0;
    int soft = 0;
    for (const auto& pixel : ball.pixels) {
      covered += pixel[3] / 255.0;
      soft += pixel[3] > 0 && pixel[3] < 255;
    }
    QVERIFY(std::abs(covered / (std::numbers::pi * std::pow(0.94 * 128, 2)) - 1) < 0.01);
    QVERIFY(soft > 200);
    QCOMPARE(ball.pixels.front()[3], 0);
    QVERIFY(ball.pixels[80 * 256 + 80][0] > ball.pixels[190 * 256 + 170][0] + 50);
  }

  void windingSeamsAndUnitsDoNotShow() {
    const Mesh mesh = plain(amphora);
    Mesh untidy = test::reexported(mesh);
    for (std::size_t i = 0; i < untidy.triangles.size(); i += 2)
      std::swap(untidy.triangles[i][0], untidy.triangles[i][1]);
    QVERIFY(difference(draw(mesh), draw(untidy)) < 0.5);
    for (const float scale : {1e-5F, 1e6F}) {
      QVERIFY(difference(draw(mesh), draw(transformed(mesh, Eigen::Affine3f(Eigen::Scaling(scale))))) < 0.5);
    }
    QVERIFY(difference(draw(mesh), draw(plain(kantharos))) > 10);
  }

  void coloursShowUnlessTheyAreOneGrey() {
    Mesh ball = test::sphere(12);
    const Thumbnail asClay = draw(ball);
    ball.appearance.vertexColours.assign(ball.vertices.size(), {255, 255, 255});
    QVERIFY(draw(ball).pixels == asClay.pixels);
    ball.appearance.vertexColours.assign(ball.vertices.size(), {20, 40, 220});
    const auto middle = draw(ball).pixels[64 * 128 + 64];
    QVERIFY(middle[2] > 2 * middle[0]);
  }

  void handlesAreTurnedIntoView() {
    for (const std::size_t index : {amphora, kantharos}) {
      for (const float angle : {0.0F, 0.9F, 1.57F, 2.4F}) {
        const Eigen::Matrix3f turn(Eigen::AngleAxisf(angle, Vector3::UnitY()));
        const Vector3 handles = portraitView(turned(plain(index), turn), Vector3::UnitY()) * turn.col(0);
        QVERIFY(std::abs(handles.x()) > 0.8F);
      }
    }
  }

  void aSingleTriangleIsDrawn() {
    const Mesh flat{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}, {{0, 1, 2}, {0, 0, 1}}, Eigen::Vector3d::Zero(), {}};
    const Vector3 up = guessUp(evidenceOf(flat), {});
    QVERIFY(up.isUnitary());
    QVERIFY(std::ranges::count(renderThumbnail(flat, up, 64).pixels, 255,
                               [](const auto& pixel) { return pixel[3]; }) > 100);
  }
};

QTEST_APPLESS_MAIN(PortraitTest)
#include "portrait_test.moc"
