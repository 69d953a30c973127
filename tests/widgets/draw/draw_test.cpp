#include <QJsonArray>
#include <QTemporaryDir>

#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/samples/samples.h"
#include "tests/cli/run_cli.h"
#include "tests/support/drawings.h"
#include "tests/support/shapes.h"
#include "tests/widgets/window_driver.h"
#include "widgets/draw/sketch_pad.h"
#include "widgets/ui/state_view.h"

using namespace likeness;

class DrawTest : public QObject {
  Q_OBJECT

  QTemporaryDir scratch_;
  std::filesystem::path folder_ = toPath(scratch_.filePath("models"));

  static CardModel& matches(const test::WindowDriver& driver) {
    return *qobject_cast<CardModel*>(driver.find<QAbstractItemView>("drawingResults").model());
  }

private Q_SLOTS:
  void initTestCase() {
    create_directory(folder_);
    for (std::size_t i = 0; i < 6; ++i)
      writeFile(folder_ / fmt::format("pot{}.obj", i), toObj(makeSample(i, {.triangles = 1500}).mesh));
    writeFile(folder_ / "slab.obj", toObj(test::box({2, 4, 0.5F})));
  }

  void aDroppedPictureFindsWhatTheCommandLineFinds() {
    const Picture picture =
        test::draw(makeSample(2).mesh, Vector3::UnitY(), test::DrawingKind::HalfSection, 1);
    const QString file = scratch_.filePath("section.PNG");
    QVERIFY(
        QImage(picture.pixels[0].data(), picture.width, picture.height, QImage::Format_RGBA8888).save(file));

    test::WindowDriver driver;
    driver.drop(folder_);
    driver.settle();
    driver.drop(toPath(file));
    driver.settle();
    const CardModel& cards = matches(driver);
    QCOMPARE(cards.model(cards.index(0)).path, "pot2.obj");
    QVERIFY(!cards.index(0).data(Qt::DecorationRole).value<QPixmap>().isNull());

    const QJsonArray results =
        test::runCli({"search", toQString(folder_.string()), file, "--json"}).json()["results"].toArray();
    QCOMPARE(results.size(), cards.rowCount());
    QCOMPARE(results[0]["file"].toString(), "pot2.obj");
    const QJsonArray filtered =
        test::runCli({"search", toQString(folder_.string()), file, "--where", "slab", "--json"})
            .json()["results"]
            .toArray();
    QCOMPARE(filtered.size(), 1);

    writeFile(toPath(file), "not a picture");
    driver.drop(toPath(file));
    driver.settle();
    QVERIFY(driver.find<StateView>().banner().text().contains("section.PNG"));
    QCOMPARE(cards.rowCount(), 0);

    // Half of an oblong, which the pad mirrors.
    auto& pad = driver.find<SketchPad>();
    const auto at = [&](double x, double y) {
      const int side = std::min(pad.width(), pad.height());
      return QPoint(pad.width() / 2 + qRound(x * side), qRound(y * side));
    };
    QTest::mousePress(&pad, Qt::LeftButton, {}, at(0, 0.1));
    for (const QPoint point : {at(0.2, 0.1), at(0.2, 0.9), at(0, 0.9)}) QTest::mouseMove(&pad, point);
    QTest::mouseRelease(&pad, Qt::LeftButton, {}, at(0, 0.9));
    driver.settle();
    QCOMPARE(cards.model(cards.index(0)).path, "slab.obj");

    driver.click("clearSketch");
    QCOMPARE(cards.rowCount(), 0);
    const auto keys = [&](Qt::Key key, int times) {
      for (int i = 0; i < times; ++i) QTest::keyClick(&pad, key);
    };
    for (const auto& [key, times] : {std::pair(Qt::Key_Space, 1),
                                     {Qt::Key_Right, 7},
                                     {Qt::Key_Down, 28},
                                     {Qt::Key_Left, 7},
                                     {Qt::Key_Space, 1}})
      keys(key, times);
    driver.settle();
    QCOMPARE(cards.model(cards.index(0)).path, "slab.obj");
    driver.press(QKeySequence::Back);
    QCOMPARE(cards.rowCount(), 0);
    driver.press(QKeySequence::Back);
    QCOMPARE(cards.model(cards.index(0)).path, "slab.obj");

    // Undo takes the stroke with its reflection, and leaves the catalogue be.
    AppState& state = driver.window.state();
    state.edit("Label", setLabel(std::array{state.collection()->model(0).id}, "kept"));
    driver.settle();
    pad.setFocus();
    for (int i = 0; i < 2; ++i) {
      driver.press(QKeySequence::Undo);
      QCOMPARE(cards.rowCount(), 0);
      QCOMPARE(state.collection()->model(0).label, "kept");
    }
  }
};

QTEST_MAIN(DrawTest)
#include "draw_test.moc"
