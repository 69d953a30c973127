#include <QComboBox>
#include <QImage>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeWidget>

#include "core/formats/csv.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/samples/samples.h"
#include "tests/widgets/window_driver.h"
#include "widgets/map/map_view.h"
#include "widgets/map/map_workspace.h"
#include "widgets/state/explore_place.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/theme.h"

using namespace likeness;
using namespace likeness::test;

namespace {

constexpr std::size_t modelCount = 6 * sampleClassCount;

}  // namespace

class MapTest : public QObject {
  Q_OBJECT

  [[nodiscard]] AppState& state() const { return driver_->window.state(); }
  [[nodiscard]] MapView& view() const { return driver_->find<MapView>(); }
  [[nodiscard]] QTreeWidget& legend() const { return driver_->find<QTreeWidget>("legend"); }

  [[nodiscard]] QPoint placeOf(std::size_t row) const {
    return view().camera().toView({points_[row].x, points_[row].y}).toPoint();
  }

  void drag(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::mousePress(&view(), Qt::LeftButton, modifiers, path.front());
    for (const QPoint& point : path) QTest::mouseMove(&view(), point);
    QTest::mouseRelease(&view(), Qt::LeftButton, modifiers, path.back());
    driver_->settle();
  }

  void colourBy(const QString& name) const {
    auto& box = driver_->find<QComboBox>("colourBy");
    QVERIFY(box.findText(name) >= 0);
    box.setCurrentText(name);
    Q_EMIT box.activated(box.currentIndex());
    driver_->settle();
  }

  [[nodiscard]] QStringList legendLines() const {
    QStringList lines;
    for (int i = 0; i < legend().topLevelItemCount(); ++i)
      lines << legend().topLevelItem(i)->text(0) + ": " + legend().topLevelItem(i)->text(1);
    return lines;
  }

  QTemporaryDir directory_;
  std::filesystem::path root_ = toPath(directory_.path());
  std::unique_ptr<WindowDriver> driver_;
  std::vector<MapPoint> points_;

private Q_SLOTS:
  void initTestCase() {
    qputenv("XDG_DATA_HOME", (root_ / "data").c_str());
    theme::apply(theme::Scheme::Light);
    create_directory(root_ / "scans");
    for (std::size_t index = 0; index < modelCount; ++index) {
      const Sample sample = makeSample(index, {.triangles = 800});
      writeFile(root_ / "scans" / (sample.name + ".ply"), toPly(sample.mesh));
    }
    driver_ = std::make_unique<WindowDriver>();
    driver_->window.open(root_ / "scans");
    driver_->settle();
    state().navigation().switchTo(MapWorkspace::id);
    driver_->settle();
    QVERIFY(view().isVisible());
    const Collection& collection = *state().collection();
    points_ =
        layOutMap(*state().rankers()->get(defaultMethod(), collection, {}), defaultMethod(), collection);
  }

  void init() {
    state().navigation().switchTo(MapWorkspace::id);
    view().setFocus();
    driver_->press(Qt::Key_Escape);
    driver_->press(Qt::Key_0);
  }

  void aSuggestedGroupIsNamedAndUndone() {
    QCOMPARE(driver_->find<QComboBox>("colourBy").currentText(), "Suggested group");
    const int groups = legend().topLevelItemCount();
    QVERIFY(groups >= 8 && groups <= 16);
    driver_->click(legend(), legend().model()->index(1, 0));
    const std::size_t members = legend().topLevelItem(1)->text(1).toUInt();
    QCOMPARE(view().selection().size(), members);

    QTest::keyClicks(&driver_->find<QComboBox>("selectionClass"), "<b>Jar");
    driver_->click("setClass");
    QCOMPARE(view().selection().size(), members);
    for (const std::size_t row : view().selection())
      QCOMPARE(state().collection()->model(row).label, "<b>Jar");
    colourBy("Class");
    QCOMPARE(legendLines(), QStringList({QString("<b>Jar: %1").arg(members),
                                         QString("No class: %1").arg(modelCount - members)}));
    view().setFocus();
    driver_->press(QKeySequence::Undo);
    QCOMPARE(legendLines(), {QString("No class: %1").arg(modelCount)});

    colourBy("Suggested group");
    QTest::keyClick(&driver_->find<QSlider>("groupDetail"), Qt::Key_End);
    driver_->settle();
    QVERIFY(legend().topLevelItemCount() > groups);
  }

  void aLassoFeedsExplore() {
    const int middle = view().width() / 2;
    const int bottom = view().height() - 1;
    const MapCamera before = view().camera();
    drag({{1, 1}, {middle, 1}, {middle, bottom}, {1, bottom}}, Qt::ShiftModifier);
    QCOMPARE(view().camera().offset, before.offset);
    MapView::Rows left;
    for (std::size_t row = 0; row < modelCount; ++row) {
      if (before.toView({points_[row].x, points_[row].y}).x() < middle) left.push_back(row);
    }
    QVERIFY(left.size() > 1 && left.size() < modelCount);
    QCOMPARE(view().selection(), left);

    driver_->click("exploreSelection");
    QCOMPARE(driver_->cards().cards().size(), left.size());
    for (const Card& card : driver_->cards().cards()) QVERIFY(std::ranges::binary_search(left, card.row));
    state().navigation().back();
    QVERIFY(view().isVisible());
    QCOMPARE(view().selection(), left);

    drag({{middle, 1}, {2 * middle - 1, 1}, {2 * middle - 1, bottom}, {middle, bottom}}, Qt::ControlModifier);
    QCOMPARE(view().selection().size(), modelCount);
  }

  void clicksSelectAndDragsPan() {
    QTest::mouseClick(&view(), Qt::LeftButton, {}, placeOf(5));
    QTest::mouseClick(&view(), Qt::LeftButton, Qt::ControlModifier, placeOf(40));
    const QPoint before = placeOf(5);
    drag({{100, 100}, {120, 100}, {130, 110}});
    QCOMPARE(placeOf(5), before + QPoint(30, 10));
    QCOMPARE(view().selection(), MapView::Rows({5, 40}));

    QTest::mouseDClick(&view(), Qt::LeftButton, {}, placeOf(7));
    driver_->settle();
    QCOMPARE(state().navigation().current().detail.value<ExplorePlace>().search.examples,
             std::vector{state().collection()->model(7).id});
  }

  void zoomingBringsOutPictures() {
    driver_->press(Qt::Key_Minus);
    QVERIFY(!view().camera().showsPictures());
    const QPoint anchor = placeOf(20);
    QWheelEvent wheel(anchor, view().mapToGlobal(anchor), {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view(), &wheel);
    driver_->settle();
    QVERIFY(view().camera().showsPictures());
    view().reveal(20);
    view().repaint();
    driver_->settle();

    // A marker or an empty tile has one colour in its middle, and a shaded model many.
    const QImage middle = view().grab({placeOf(20) - QPoint(25, 25), QSize(50, 50)}).toImage();
    QSet<QRgb> colours;
    for (int pixel = 0; pixel < 2500; ++pixel) colours << middle.pixel(pixel % 50, pixel / 50);
    QVERIFY(colours.size() > 30);
  }

  void theKeyboardWalksTheMap() {
    driver_->press(Qt::Key_Right);
    QCOMPARE(view().selection().size(), 1);
    const std::size_t first = view().selection().front();
    driver_->press(Qt::Key_Right);
    QVERIFY(points_[view().selection().front()].x > points_[first].x);
    driver_->press(Qt::SHIFT | Qt::Key_Left);
    QCOMPARE(view().selection().size(), 2);
    driver_->press(QKeySequence::SelectAll);
    driver_->press(Qt::Key_Return);
    QCOMPARE(driver_->cards().cards().size(), modelCount);
  }

  void fieldsColourByValueOrRange() {
    Edits edits;
    for (std::size_t row = 0; row < 60; ++row) {
      const std::array id{state().collection()->model(row).id};
      edits.push_back(setField(id, "Ware", row < 10 ? "Étrusque" : row < 20 ? "etrusque" : "Attic").front());
      edits.push_back(setField(id, "Year", std::to_string(row + 1)).front());
    }
    state().edit("Describe", edits);
    driver_->settle();
    colourBy("Ware");
    QCOMPARE(legendLines(), QStringList({"Attic: 40", "Étrusque: 20", "No value: 18"}));
    colourBy("Year");
    QCOMPARE(legendLines().first(2), QStringList({"1 to 10: 10", "11 to 20: 10"}));
    driver_->press(QKeySequence::Undo);
    QVERIFY(view().isVisible() && !legendLines().contains("1 to 10: 10"));
    colourBy("Height");
    QCOMPARE(legend().topLevelItemCount(), 6);
  }

  void theMapIsExported() {
    view().select({});
    const auto save = [&](const char* kind) {
      driver_->find<MapWorkspace>().findChild<QAction*>(kind)->trigger();
    };
    save("exportTable");
    driver_->answerDialog(root_ / "map.csv");
    QCOMPARE(readCsv(root_ / "map.csv").rows.size(), modelCount + 1);
    view().select({3, 5});
    save("exportTable");
    driver_->answerDialog(root_ / "two.csv");
    QCOMPARE(readCsv(root_ / "two.csv").rows.size(), 3U);
    save("exportSheet");
    driver_->answerDialog(root_ / "two.pdf");
    QVERIFY(file_size(root_ / "two.pdf") > 10'000);
    save("saveMapPicture");
    driver_->answerDialog(root_ / "map.png");
    const QImage picture(directory_.filePath("map.png"));
    QCOMPARE(picture.height(), 3 * view().height());
    QVERIFY2(picture.width() > 3 * view().width(), "There is no room for a legend");
  }

  void theSelectionOutlivesARescan() {
    view().select({0, 1, 2});
    const ModelId kept = state().collection()->model(2).id;
    remove(state().collection()->fileOf(0));
    state().rescan();
    driver_->settle();
    QCOMPARE(view().selection(), MapView::Rows({0, 1}));
    QCOMPARE(state().collection()->model(1).id, kept);
  }

  void cleanupTestCase() { driver_.reset(); }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
