#include <QBuffer>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

#include "core/base/random.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "tests/support/shapes.h"
#include "tests/widgets/pictures.h"
#include "widgets/render/compare_view.h"
#include "widgets/render/projection.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/theme.h"

using namespace likeness;
using namespace likeness::test;

namespace {

Scene sceneOf(const Mesh& mesh, const DetailLimits& limits = {}) {
  const Figure figure{std::make_shared<const Drawable>(makeDrawable(mesh, {}, limits)),
                      uprightPlacement(mesh, Vector3::UnitY())};
  return makeScene({{.figures = {figure}, .title = "Model", .metresPerUnit = 0.01}}, {});
}

std::size_t trianglesOf(const std::vector<Patch>& patches) {
  std::size_t count = 0;
  for (const Patch& patch : patches) count += patch.indices.size() / 3;
  return count;
}

/// Its texture is red above the middle and blue below.
Mesh textured(Mesh mesh) {
  QImage image(64, 64, QImage::Format_RGB32);
  image.fill(Qt::blue);
  std::fill_n(reinterpret_cast<QRgb*>(image.bits()), 64 * 32, qRgb(255, 0, 0));
  QBuffer png;
  image.save(&png, "PNG");
  mesh.appearance.materials = {{.textureFile = {}, .embeddedTexture = toBlob(png.data())}};
  mesh.appearance.triangleMaterials.resize(mesh.triangles.size());
  for (const Triangle& triangle : mesh.triangles) {
    const auto at = [&](int k) {
      return Eigen::Vector2f(0.5F, 0.5F + 0.4F * mesh.vertices[triangle[k]].y());
    };
    mesh.appearance.textureCoordinates.push_back({at(0), at(1), at(2)});
  }
  return mesh;
}

QColor colourAt(const SceneView& view, double down) {
  const QImage image = renderedPane(view, 0);
  return image.pixelColor(image.width() / 2, static_cast<int>(image.height() * down));
}

void press(const QWidget& view, const QString& nameStart) {
  for (QToolButton* button : view.findChildren<QToolButton*>()) {
    if (button->accessibleName().startsWith(nameStart)) return QTest::mouseClick(button, Qt::LeftButton);
  }
  QFAIL(qPrintable("no button " + nameStart));
}

}  // namespace

class RenderTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  std::unique_ptr<CompareView> compare_;

  Exhibit exhibit(const std::string& name, const Mesh& mesh) {
    const std::filesystem::path file = folder_.filePath(QString::fromStdString(name + ".ply")).toStdString();
    writeFile(file, toPly(mesh));
    return {.file = file, .name = "Model", .up = Vector3::UnitY(), .metresPerUnit = 0.01};
  }

  SceneView& shown(const Exhibit& query, const std::optional<Exhibit>& match = {}) {
    compare_->showExhibits(query, match);
    return settled();
  }

  SceneView& settled() {
    std::ignore = QTest::qWaitFor([&] { return !compare_->isLoading(); }, 60'000);
    QCoreApplication::processEvents();
    return compare_->sceneView();
  }

  SceneView& shown(const Scene& scene) {
    SceneView& view = shown(exhibit("any", box({1, 1, 1})));
    view.setScene(scene);
    view.goHome();
    return view;
  }

private Q_SLOTS:
  void init() {
    theme::apply(theme::Scheme::Light);
    compare_ = std::make_unique<CompareView>();

    compare_->resize(520, 340);
    compare_->show();
    QVERIFY(QTest::qWaitForWindowExposed(compare_.get()));
  }

  void cleanup() { compare_.reset(); }

  void zoomKeepsThePointUnderThePointer() {
    Random random(3);
    const Scene scene = sceneOf(box({1, 2, 3}));
    for (int trial = 0; trial < 50; ++trial) {
      Orbit orbit{.turn = random.uniform(-3, 3), .tilt = random.uniform(-1.5, 1.5)};
      QVERIFY(Orbit::facing(orbit.rotation()).rotation().isApprox(orbit.rotation(), 1e-4F));
      const QPointF pixel(random.uniform(0, 400), random.uniform(0, 300));
      const Projection before(scene, orbit, {400, 300}, 0);
      const Vector3 point = before.sightThrough(pixel).pointAt(random.normal());
      orbit.zoomAbout(before.offsetOf(pixel), random.uniform(0.5, 4));
      QVERIFY((Projection(scene, orbit, {400, 300}, 0).toScreen(point) - pixel).manhattanLength() < 0.01);
    }
  }

  void drawsWhereTheProjectionSays() {
    const SceneView& view = shown(sceneOf(box({2, 4, 1})));
    const float scale = Projection(view.scene(), view.orbit(), view.size(), 0).pixelsPerUnit();
    const double expected = 1 * 2 * scale * scale / (view.width() * view.height());
    QVERIFY(std::abs(coverage(renderedPane(view, 0)) / expected - 1) < 0.03);
  }

  void backdropFollowsTheTheme() {
    const SceneView& view = shown(sceneOf(sphere(8)));
    QVERIFY(colourAt(view, 0).lightness() > 200);
    theme::apply(theme::Scheme::Dark);
    QTRY_VERIFY(colourAt(view, 0).lightness() < 60);
  }

  void showsVertexColoursUnlessAskedNotTo() {
    Mesh mesh = sphere(8);
    mesh.appearance.vertexColours.assign(mesh.vertices.size(), {20, 200, 20});
    const SceneView& view = shown(exhibit("green", mesh));
    QVERIFY(colourAt(view, 0.5).green() > 2 * colourAt(view, 0.5).red());
    press(*compare_, "Show colours");
    QVERIFY(colourAt(view, 0.5).red() > colourAt(view, 0.5).green());
  }

  void showsTexturesTheRightWayUpAlsoWhileMoving() {
    SceneView& view = shown(sceneOf(textured(sphere()), {.moving = 500}));
    for (const bool moving : {false, true}) {
      if (moving) QTest::keyClick(&view, Qt::Key_Left);
      QVERIFY(colourAt(view, 0.3).red() > colourAt(view, 0.3).blue() + 100);
      QVERIFY(colourAt(view, 0.7).blue() > colourAt(view, 0.7).red() + 100);
    }
  }

  void saysThatATextureIsMissing() {
    Mesh mesh = textured(sphere(8));
    mesh.appearance.materials = {{.textureFile = "/nowhere/glaze.jpg", .embeddedTexture = {}}};
    const Drawable drawable = makeDrawable(mesh);
    QVERIFY(drawable.remarks.join(' ').contains("glaze.jpg"));
    QCOMPARE(trianglesOf(drawable.still), mesh.triangles.size());
  }

  void drawsACoarseCopyOnlyWhileMoving() {
    const Mesh mesh = sphere(96);
    SceneView& view = shown(sceneOf(mesh, {.moving = 100}));
    const Drawable& drawable = *view.scene().panes[0].figures[0].drawable;
    QCOMPARE(trianglesOf(drawable.still), mesh.triangles.size());
    QVERIFY(trianglesOf(drawable.moving) <= 100);

    const QImage still = renderedPane(view, 0);
    QTest::keyClick(&view, Qt::Key_Left);
    const double whileMoving = overlap(still, renderedPane(view, 0));
    QVERIFY2(whileMoving > 0.5 && whileMoving < 0.97, qPrintable(QString::number(whileMoving)));
    QTRY_VERIFY(overlap(still, renderedPane(view, 0)) > 0.99);

    const Drawable huge = makeDrawable(mesh, {}, {.still = 5000, .moving = 100});
    QVERIFY(trianglesOf(huge.still) <= 5000);
    QCOMPARE(huge.remarks.size(), 1);
  }

  void turnsTheMatchToTheQueryAndLinksTheCameras() {
    SceneView& view =
        shown(exhibit("query", lopsided()), exhibit("match", transformed(lopsided(), randomSimilarity(5))));
    const QImage before = renderedPane(view, 1);
    QVERIFY(coverage(before) > 0.05);
    QVERIFY(overlap(renderedPane(view, 0), before) > 0.95);

    QTest::mousePress(&view, Qt::LeftButton, {}, {50, 100});
    QTest::mouseMove(&view, {150, 140});
    QTest::mouseRelease(&view, Qt::LeftButton, {}, {150, 140});
    QVERIFY(overlap(before, renderedPane(view, 1)) < 0.9);
    QVERIFY(overlap(renderedPane(view, 0), renderedPane(view, 1)) > 0.95);
    QTest::keyClick(&view, Qt::Key_Home);
    QVERIFY(view.orbit() == view.scene().home);

    press(*compare_, "Turn the match");
    settled();
    QVERIFY(overlap(renderedPane(view, 0), renderedPane(view, 1)) < 0.9);
  }

  void mirrorsOnlyOnRequestAndSaysSo() {
    const Mesh reflection = transformed(lopsided(), Eigen::Affine3f(Eigen::Scaling(1.0F, 1.0F, -1.0F)));
    const SceneView& view = shown(exhibit("query", lopsided()), exhibit("reflection", reflection));
    QCOMPARE(view.scene().panes[1].remark, "");
    QVERIFY(view.scene().panes[1].figures[0].placement.linear().determinant() > 0);
    press(*compare_, "Mirror");
    QCOMPARE(settled().scene().panes[1].remark, "Mirrored");
    QVERIFY(overlap(renderedPane(view, 0), renderedPane(view, 1)) > 0.95);
  }

  void measuresBetweenTwoClicksInEachModelsOwnSize() {
    SceneView& view = shown(exhibit("small", box({10, 20, 5})), exhibit("large", box({30, 60, 15})));
    view.setOrbit({.zoom = 1});
    press(*compare_, "Measure");
    for (const auto& [pane, centimetres] : {std::pair(0, 15.0), std::pair(1, 45.0)}) {
      const Projection projection(view.scene(), view.orbit(), view.size(), pane);
      for (const float y : {-0.75F, 0.75F}) {
        QTest::mouseClick(&view, Qt::LeftButton, {}, projection.toScreen({0, y, 0}).toPoint());
        Job::waitForAll();
        QCoreApplication::processEvents();
      }
      QVERIFY2(view.measurement().endsWith("cm"), qPrintable(view.measurement()));
      QVERIFY(std::abs(view.measurement().chopped(3).toDouble() / centimetres - 1) < 0.02);
    }
  }

  void measuresFromTheKeyboard() {
    SceneView& view = shown(exhibit("small", box({10, 20, 5})), exhibit("large", box({30, 60, 15})));
    view.setOrbit({.zoom = 1});
    press(*compare_, "Measure");
    QTest::keyClick(&view, Qt::Key_Space);
    for (int step = 0; step < 20; ++step) QTest::keyClick(&view, Qt::Key_Up, Qt::ControlModifier);
    QTest::keyClick(&view, Qt::Key_Space);
    QTRY_VERIFY(view.measurement().endsWith("cm"));
    const double expected = 10 * 60 / Projection(view.scene(), view.orbit(), view.size(), 0).pixelsPerUnit();
    QVERIFY2(std::abs(view.measurement().chopped(3).toDouble() / expected - 1) < 0.02,
             qPrintable(view.measurement()));
  }

  void rulerSnapsToTheOutlineOfASection() {
    SceneView& view = shown(sceneOf(transformed(sphere(), Eigen::Affine3f(Eigen::Scaling(10.0F)))));
    press(*compare_, "Cross-section");
    press(*compare_, "Measure");
    const Projection projection(view.scene(), view.orbit(), view.size(), 0);
    for (const float x : {-0.97F, 0.97F})
      QTest::mouseClick(&view, Qt::LeftButton, {}, projection.toScreen({x, 0, 0}).toPoint());
    QTRY_COMPARE(view.measurement(), "20 cm");
  }

  void crossSectionCutsAwayTheNearSide() {
    const Scene scene = sceneOf(sphere());
    const Plane plane(Vector3::UnitZ(), -0.6F);
    float length = 0;
    for (const auto& [from, to] : crossSection(scene.panes[0], plane)) length += (to - from).norm();
    QVERIFY(std::abs(length / (2 * std::numbers::pi_v<float> * 0.8F) - 1) < 0.01F);
    const Line sight({0.1F, 0.05F, 0}, -Vector3::UnitZ());
    QVERIFY(firstHit(scene.panes[0], sight, {})->z() > 0.9F);
    QVERIFY(firstHit(scene.panes[0], sight, plane)->z() < -0.9F);

    const SceneView& view = shown(scene);
    const double whole = coverage(renderedPane(view, 0));
    press(*compare_, "Cross-section");
    compare_->findChild<QSlider*>()->setValue(-60);
    QVERIFY(std::abs(coverage(renderedPane(view, 0)) / whole - 0.64) < 0.03);
    press(*compare_, "Cross-section");
    QVERIFY(std::abs(coverage(renderedPane(view, 0)) / whole - 1) < 0.03);
  }

  void namesAFileThatCannotBeShown() {
    shown(exhibit("good", sphere(8)));
    const SceneView& view = shown(Exhibit{.file = folder_.filePath("gone.obj").toStdString()});
    QVERIFY(compare_->findChild<Banner*>()->text().contains("gone.obj"));
    QVERIFY(!view.isVisible());
  }
};

QTEST_MAIN(RenderTest)
#include "render_test.moc"
