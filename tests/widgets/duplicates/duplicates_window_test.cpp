#include <QLabel>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTreeWidget>

#include "core/formats/mesh_writer.h"
#include "core/formats/text_file.h"
#include "core/formats/write_file.h"
#include "core/geometry/decimation.h"
#include "core/samples/samples.h"
#include "tests/support/copies.h"
#include "tests/support/shapes.h"
#include "tests/widgets/window_driver.h"
#include "widgets/render/scene_view.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/theme.h"

using namespace likeness;

class DuplicatesWindowTest : public QObject {
  Q_OBJECT

  [[nodiscard]] std::filesystem::path folder() const { return toPath(folder_.path()); }

  void open(test::WindowDriver& driver) const {
    driver.drop(folder());
    driver.settle();
    driver.press(QKeySequence("Ctrl+2"));
    QCOMPARE(driver.find<StateView>("duplicatesState").state(), StateView::State::Ready);
  }

  static QAbstractItemView& groups(const test::WindowDriver& driver) {
    return driver.find<QAbstractItemView>("duplicateGroups");
  }

  static double percentOf(const test::WindowDriver& driver, const QString& label) {
    return QRegularExpression("([0-9.]+)%").match(driver.find<QLabel>(label).text()).captured(1).toDouble();
  }

  QTemporaryDir folder_;

private Q_SLOTS:
  void initTestCase() {
    theme::apply(theme::Scheme::Light);
    const auto write = [&](const char* name, const Mesh& mesh) { writeFile(folder() / name, toPly(mesh)); };
    const auto sample = [](std::size_t i) { return makeSample(i, {.triangles = 3000}).mesh; };
    write("amphora.ply", sample(0));
    write("amphora coarse.ply", decimated(sample(0), 1200));
    write("another amphora.ply", sample(sampleClassCount));
    write("block.ply", test::lopsided());
    write("block2 <b>mirrored.ply",
          transformed(test::mirrored(test::lopsided()), Eigen::Affine3f(Eigen::Scaling(1.5F))));
  }

  void showsHowCopiesDifferAndOverlaysThem() {
    test::WindowDriver driver;
    open(driver);
    QCOMPARE(groups(driver).model()->rowCount(), 2);
    const auto& files = driver.find<QTreeWidget>("duplicateFiles");
    QCOMPARE(files.currentItem()->text(0), "amphora coarse.ply");
    QVERIFY(files.currentItem()->text(2).startsWith("decimated"));
    QCOMPARE(driver.find<SceneView>().scene().panes.size(), 2U);

    driver.click(groups(driver), groups(driver).model()->index(1, 0));
    QCOMPARE(files.currentItem()->text(2), "rescaled by 1.5, mirrored");
    auto& tabs = driver.find<QTabBar>("pairTabs");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    driver.settle();
    const Scene& scene = driver.find<SceneView>().scene();
    QCOMPARE(scene.panes.size(), 1U);
    QCOMPARE(scene.panes[0].figures.size(), 2U);
    QCOMPARE(scene.panes[0].remark, "Mirrored");
    QCOMPARE(driver.find<QLabel>("maximumDeviation").text(), "Maximum 0.00% of size");

    QTest::keyClick(&driver.find<QWidget>("overlaySize"), Qt::Key_Down);
    driver.settle();
    QVERIFY(percentOf(driver, "meanDeviation") > 2);
    QVERIFY(percentOf(driver, "maximumDeviation") > percentOf(driver, "meanDeviation"));
    QTest::keyClick(&driver.find<QWidget>("overlayLayers"), Qt::Key_Down);
    QCOMPARE(scene.panes[0].figures.size(), 1U);

    const QTemporaryDir elsewhere;
    const auto save = [&](const char* kind) {
      driver.find<QWidget>("duplicatesState").parentWidget()->findChild<QAction*>(kind)->trigger();
    };
    const SceneView& view = driver.find<SceneView>();
    const int usualWidth = view.width();
    driver.click("enlarge");
    QVERIFY(view.width() > 1.5 * usualWidth && !files.isVisible());
    driver.press(Qt::Key_Escape);
    QCOMPARE(view.width(), usualWidth);

    driver.click("savePicture");
    driver.answerDialog(toPath(elsewhere.filePath("overlay.png")));
    const QImage picture(elsewhere.filePath("overlay.png"));
    QCOMPARE(picture.width(), 2400);
    const int keyTop = 1805;
    QCOMPARE(picture.pixelColor(2390, keyTop - 10), theme::colour(theme::Role::Tile));
    QVERIFY(picture.pixelColor(1200, keyTop / 2) != theme::colour(theme::Role::Tile));
    bool hasRamp = false;
    for (int y = keyTop; y < picture.height(); ++y) hasRamp |= picture.pixelColor(1200, y).saturation() > 100;
    QVERIFY(hasRamp);

    save("exportSheet");
    driver.answerDialog(toPath(elsewhere.filePath("groups.pdf")));
    QVERIFY(QFileInfo(elsewhere.filePath("groups.pdf")).size() > 10'000);
    save("exportTable");
    driver.answerDialog(toPath(elsewhere.filePath("groups.csv")));
    QVERIFY(toQString(readTextFile(toPath(elsewhere.filePath("groups.csv")))).contains("amphora coarse.ply"));
  }

  void remembersNotADuplicateAndDeletesNothing() {
    {
      test::WindowDriver driver;
      open(driver);
      driver.click("notDuplicate");
      QCOMPARE(groups(driver).model()->rowCount(), 1);
      QCOMPARE(driver.find<QTreeWidget>("duplicateFiles").topLevelItem(0)->text(0), "block.ply");
    }
    test::WindowDriver driver;
    open(driver);
    QCOMPARE(groups(driver).model()->rowCount(), 1);
    driver.click("forgetDismissals");
    QCOMPARE(groups(driver).model()->rowCount(), 2);
    driver.click("notDuplicate");
    driver.click("notDuplicate");
    QCOMPARE(driver.find<StateView>("duplicatesState").state(), StateView::State::Empty);
    QCOMPARE(QDir(folder_.path()).entryList(QDir::Files).size(), 5);
  }
};

QTEST_MAIN(DuplicatesWindowTest)
#include "duplicates_window_test.moc"
