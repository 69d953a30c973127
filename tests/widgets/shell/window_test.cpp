#include <QComboBox>

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/library/sample_collection.h"
#include "core/library/saved_methods.h"
#include "core/retrieval/ranker.h"
#include "tests/support/shapes.h"
#include "tests/widgets/pictures.h"
#include "tests/widgets/window_driver.h"
#include "widgets/charts/line_plot.h"
#include "widgets/shell/problems_dialog.h"
#include "widgets/state/explore_place.h"

using namespace likeness;
using namespace likeness::test;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t perClass = 3;
constexpr int modelCount = perClass * sampleClassCount;

Sample sample(std::size_t index) {
  return makeSample(index, {.triangles = 1200});
}

/// In folders by class.
void writeSamples(const fs::path& folder, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    const Sample each = sample(index);
    fs::create_directories(folder / each.className);
    writeFile(folder / each.className / (each.name + ".ply"), toPly(each.mesh));
  }
}

void choose(QMenu& menu, const QString& entry) {
  menu.popup({});
  const QList<QAction*> actions = menu.actions();
  const auto action = std::ranges::find(actions, entry, &QAction::text);
  QVERIFY2(action != actions.end(), qPrintable(entry));
  QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*action).center());
}

void choose(QComboBox& box, int entry) {
  QVERIFY(box.isVisible() && entry >= 0);
  box.setCurrentIndex(entry);
  Q_EMIT box.activated(entry);
}

}  // namespace

class WindowTest : public QObject {
  Q_OBJECT

  QTemporaryDir home_;
  fs::path vases_;
  std::unique_ptr<WindowDriver> user_;

  [[nodiscard]] fs::path scratch(const std::string& name) const { return toPath(home_.path()) / name; }
  [[nodiscard]] AppState& state() const { return user_->window.state(); }
  [[nodiscard]] QString title() const { return user_->find<QLabel>("title").text(); }
  [[nodiscard]] Banner& notice() const { return user_->find<Banner>("notice"); }
  [[nodiscard]] const Model& listed(int row) const { return user_->cards().model(user_->cards().index(row)); }

  [[nodiscard]] QModelIndex card(const std::string& name) const {
    return user_->cards()
        .match(user_->cards().index(0), Qt::DisplayRole, toQString(name), 1, Qt::MatchExactly)
        .value(0);
  }

  void open(const fs::path& path) {
    user_->drop(path);
    user_->settle();
  }

  void findSimilarTo(const std::string& name) {
    user_->click(user_->grid(), card(name));
    user_->click("findSimilar");
  }

  void pickClass(const std::string& name) {
    auto& tree = user_->find<QTreeWidget>();
    user_->click(tree, tree.indexFromItem(tree.findItems(toQString(name), Qt::MatchExactly).value(0)));
  }

  void restart() {
    user_->window.close();
    user_.reset();
    user_ = std::make_unique<WindowDriver>();
  }

private Q_SLOTS:
  void initTestCase() {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
      qputenv(variable, scratch(variable).c_str());
    }
    QCoreApplication::setOrganizationName("likeness");
    vases_ = scratch("vases");
    writeSamples(vases_, modelCount);
  }

  void init() {
    QSettings().clear();
    user_ = std::make_unique<WindowDriver>();
  }

  void cleanup() {
    user_.reset();
    Job::waitForAll();
  }

  void goesFromAFolderToLookAlikesInThreeD() {
    user_->click("openFolder");
    user_->answerDialog(vases_);
    QCOMPARE(user_->cards().rowCount(), modelCount);
    QTRY_VERIFY(!user_->cards().index(0).data(Qt::DecorationRole).value<QPixmap>().isNull());

    const Sample query = sample(1);
    user_->click(user_->grid(), card(query.name));
    const auto& view = user_->find<SceneView>();
    QCOMPARE(view.scene().panes.at(0).title, toQString(query.name));
    QVERIFY(coverage(renderedPane(view, 0)) > 0.05);

    user_->click("findSimilar");
    QVERIFY(title().contains(toQString(query.name)));
    QCOMPARE(listed(0).label, query.className);
    QCOMPARE(user_->find<Banner>("remark").text(), "");

    const Collection& collection = *state().collection();
    const std::size_t row = *collection.rowOfPath(query.className + '/' + query.name + ".ply");
    const SearchResult expected =
        Ranker(defaultMethod(), collection).search(row, {ExplorePlace::usualCount, {}});
    QVERIFY(std::ranges::equal(user_->cards().cards(), expected.matches, {}, &Card::row, &Match::row));
    QCOMPARE(user_->cards().index(2).data(CardDelegate::RankRole), 3);
    QCOMPARE(user_->cards().index(2).data(CardDelegate::SimilarityRole), expected.matches[2].similarity);

    QCOMPARE(view.scene().panes.at(1).title, toQString(listed(0).name));
    QVERIFY(coverage(renderedPane(view, 1)) > 0.05);
    QVERIFY(overlap(renderedPane(view, 0), renderedPane(view, 1)) > 0.6);
  }

  void filtersByNameAndClassBeforeTheListIsCut() {
    open(vases_);
    user_->press(QKeySequence::Find);
    QTest::keyClicks(user_->window.focusWidget(), toQString(sample(2).className).toUpper());
    user_->settle();
    QCOMPARE(user_->cards().rowCount(), perClass);

    findSimilarTo(sample(2).name);
    QCOMPARE(user_->cards().rowCount(), ExplorePlace::usualCount);
    pickClass(sample(8).className);
    QCOMPARE(user_->cards().rowCount(), perClass);
    QCOMPARE(listed(0).label, sample(8).className);

    QTest::keyClicks(&user_->find<QLineEdit>("words"), "zzz");
    user_->settle();
    QVERIFY(!user_->grid().isVisible());
  }

  void keyboardAloneSearchesAndRetracesTheWay() {
    open(vases_);
    QVERIFY(user_->grid().hasFocus());
    user_->press(Qt::Key_Right);
    const std::string first = listed(1).name;
    user_->press(Qt::Key_Return);
    QVERIFY(title().contains(toQString(first)));
    user_->press(Qt::Key_Right);
    const std::string second = listed(1).name;
    user_->press(Qt::Key_Return);
    QVERIFY(title().contains(toQString(second)));

    user_->press(Qt::ALT | Qt::Key_Left);
    QVERIFY(title().contains(toQString(first)));
    QCOMPARE(user_->grid().currentIndex(), card(second));
    user_->press(Qt::ALT | Qt::Key_Left);
    QCOMPARE(user_->cards().rowCount(), modelCount);
    QVERIFY(!user_->find<QAction>("back").isEnabled());
    user_->press(Qt::ALT | Qt::Key_Right);
    QVERIFY(title().contains(toQString(first)));
    user_->press(Qt::Key_Escape);
    QCOMPARE(user_->grid().currentIndex(), card(first));
  }

  void tabGoesFromLeftToRight() {
    open(vases_);
    findSimilarTo(sample(0).name);
    user_->press(QKeySequence::Find);
    QList<QWidget*> expected{&user_->find<QWidget>("words"), &user_->find<QWidget>("method"), &user_->grid(),
                             &user_->find<SceneView>(), &user_->find<QWidget>("findSimilar")};
    for (QList<QWidget*> seen; !seen.contains(user_->window.focusWidget());) {
      seen << user_->window.focusWidget();
      if (seen.last() == expected.value(0)) expected.removeFirst();
      QTest::keyClick(seen.last(), Qt::Key_Tab);
    }
    QCOMPARE(expected.size(), 0);
  }

  void searchesForADroppedMesh() {
    writeFile(scratch("find.obj"), toObj(transformed(sample(3).mesh, randomSimilarity(1))));
    open(scratch("find.obj"));
    QVERIFY(coverage(renderedPane(user_->find<SceneView>(), 0)) > 0.02);
    open(vases_);
    QCOMPARE(listed(0).name, sample(3).name);
    QCOMPARE(user_->find<Banner>("remark").text(), "");

    writeFile(scratch("stranger.obj"), toObj(lopsided()));
    open(scratch("stranger.obj"));
    QVERIFY(user_->find<Banner>("remark").text().contains("Nothing"));

    open(state().collection()->fileOf(0));
    QVERIFY(!user_->cards().indexOf(state().collection()->model(0).id).isValid());

    writeFile(scratch("page.stl"), "<!DOCTYPE html><html></html>");
    open(scratch("page.stl"));
    QVERIFY(user_->find<Banner>().text().contains("page.stl"));
    QCOMPARE(user_->cards().rowCount(), 0);

    writeFile(scratch("notes.txt"), "notes");
    open(scratch("notes.txt"));
    QVERIFY(notice().text().contains("notes.txt"));
    QVERIFY(state().isOpen());
  }

  void searchesByAnyDescriptorOrSavedMethod() {
    open(vases_);
    findSimilarTo(sample(0).name);
    QVERIFY(!user_->find<LinePlot>().isVisible());
    const auto rankedBy = [this](const std::string& method) {
      const Collection& collection = *state().collection();
      const std::size_t row = *collection.rowOfPath(sample(0).className + '/' + sample(0).name + ".ply");
      const SearchResult expected =
          Ranker(parseMethod(method), collection).search(row, {ExplorePlace::usualCount, {}});
      return std::ranges::equal(user_->cards().cards(), expected.matches, {}, &Card::row, &Match::row);
    };

    auto& methods = user_->find<QComboBox>("method");
    choose(methods, methods.findData("d2", Qt::UserRole + 1));
    auto& measures = user_->find<QComboBox>("measure");
    choose(measures, measures.findData("l2"));
    user_->settle();
    QVERIFY(rankedBy("d2:l2"));
    QVERIFY(user_->find<LinePlot>().isVisible());
    const Plot& plot = user_->find<LinePlot>().plot();
    QVERIFY(plot.series.at(0).points != plot.series.at(1).points);

    state().change([](Library& library) { saveMethod(library, "Mine", parseMethod("shape+d2:l1")); });
    user_->settle();
    choose(methods, methods.findText("Mine"));
    user_->settle();
    QVERIFY(rankedBy("shape+d2:l1"));

    choose(methods, methods.findText("Typed"));
    QTest::keyClicks(&user_->find<QLineEdit>("formula"), "x");
    user_->press(Qt::Key_Return);
    QVERIFY(user_->find<Banner>().text().contains("l1x"));
    user_->press(Qt::ALT | Qt::Key_Left);
    QVERIFY(rankedBy("d2:l2"));
    QCOMPARE(measures.currentData(), "l2");
  }

  void setsTheUpAxisWithUndo() {
    open(vases_);
    const auto placement = [this] {
      return user_->find<SceneView>().scene().panes[0].figures[0].placement.linear();
    };
    const Eigen::Matrix3f before = placement();
    const std::uint64_t thumbnail = state().collection()->thumbnailKey(0);
    choose(user_->find<QMenu>("collectionUp"), "-X");
    user_->settle();
    QVERIFY((placement() * -Vector3::UnitX()).normalized().y() > 0.99F);
    QVERIFY(state().collection()->thumbnailKey(0) != thumbnail);

    auto& modelMenu = user_->find<QMenu>("modelMenu");
    modelMenu.popup({});
    choose(*modelMenu.findChild<QMenu*>(), "+Z");
    modelMenu.close();
    user_->settle();
    QVERIFY(listed(0).up == Vector3::UnitZ() && listed(1).up == -Vector3::UnitX());

    for (int step = 0; step < 2; ++step) user_->find<QAction>("undo").trigger();
    user_->settle();
    QVERIFY(placement().isApprox(before));
  }

  void listsSkippedFilesAndRetries() {
    const fs::path folder = scratch("mixed");
    writeSamples(folder, 2);
    writeFile(folder / "cut.off", "OFF\n8 6 0\n0 0 0\n");
    open(folder);
    QCOMPARE(user_->cards().rowCount(), 2);
    QCOMPARE(user_->find<QToolButton>("problems").text(), "1 file skipped");
    user_->click("problems");
    const auto* table = user_->find<ProblemsDialog>().findChild<QTreeWidget*>();
    QCOMPARE(table->topLevelItem(0)->text(1), "cut.off");
    QVERIFY(!table->topLevelItem(0)->text(2).isEmpty());

    writeFile(folder / "cut.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 1\n3 0 1 2\n");
    user_->click("retry");
    QCOMPARE(user_->cards().rowCount(), 3);
    QCOMPARE(table->topLevelItemCount(), 0);
    QVERIFY(!user_->find<QToolButton>("problems").isVisible());
  }

  void cancelsResumesAndClosesInMidIndex() {
    const fs::path folder = scratch("interrupted");
    writeSamples(folder, modelCount);
    const auto stop = connect(&state(), &AppState::opened, this, [this] {
      user_->find<QStatusBar>().findChild<QToolButton*>("cancel")->click();
    });
    open(folder);
    disconnect(stop);
    user_->click("resume");
    QCOMPARE(user_->cards().rowCount(), modelCount);

    writeSamples(scratch("abandoned"), modelCount);
    user_->drop(scratch("abandoned"));
    QTRY_VERIFY(state().isOpen());
    restart();
    open(scratch("abandoned"));
    QCOMPARE(user_->cards().rowCount(), modelCount);
  }

  void remembersCollectionsAndFindsOneThatMoved() {
    writeSamples(scratch("before"), 3);
    open(scratch("before"));
    state().edit("Notes", setNotes(std::array{listed(0).id}, "Chipped rim"));
    restart();
    Job::waitForAll();
    fs::rename(scratch("before"), scratch("after"));

    auto& recent = user_->find<QAbstractItemView>("recent");
    QCOMPARE(recent.model()->index(0, 0).data(), "before");
    user_->click(recent, recent.model()->index(0, 0));
    QVERIFY(notice().text().contains("not there"));
    notice().findChild<QPushButton*>()->click();
    user_->answerDialog(scratch("after"));
    QCOMPARE(listed(0).notes, "Chipped rim");
    QCOMPARE(recent.model()->rowCount(), 1);

    user_->press(Qt::CTRL | Qt::Key_W);
    fs::rename(scratch("after"), scratch("elsewhere"));
    open(scratch("elsewhere"));
    QCOMPARE(listed(0).notes, "");
    notice().findChild<QPushButton*>()->click();
    user_->settle();
    QCOMPARE(listed(0).notes, "Chipped rim");
  }

  void backsUpExportsAndRestoresADamagedLibrary() {
    writeSamples(scratch("kept"), 2);
    open(scratch("kept"));
    state().edit("Notes", setNotes(std::array{listed(0).id}, "Lent in May"));
    user_->find<QAction>("backUp").trigger();
    user_->answerDialog(scratch("copy"));

    user_->find<QAction>("exportTyped").trigger();
    user_->answerDialog(scratch("typed.json"));
    QFile typed(scratch("typed.json"));
    QVERIFY(typed.open(QIODevice::ReadOnly) && typed.readAll().contains("Lent in May"));

    const fs::path library = state().library().file();
    state().close();
    Job::waitForAll();
    writeFile(library, QByteArray(5000, 'x'));
    open(scratch("kept"));
    QVERIFY(!state().isOpen());
    notice().findChild<QPushButton*>()->click();
    user_->answerDialog(scratch("copy.likeness"));
    QCOMPARE(listed(0).notes, "Lent in May");
  }

  void explainsAnEmptyOrMissingFolder() {
    open(scratch("absent"));
    QVERIFY(!state().isOpen());
    QVERIFY(notice().text().contains("absent"));
    fs::create_directory(scratch("empty"));
    open(scratch("empty"));
    QVERIFY(std::ranges::any_of(user_->window.findChildren<QLabel*>(), [](const QLabel* label) {
      return label->isVisible() && label->text() == "No models here";
    }));
  }

  void samplesAreSaidToBeSyntheticAndTheWindowFitsASmallScreen() {
    user_->click("openSamples");
    QCOMPARE(user_->cards().rowCount(), sampleCollectionSize);
    QVERIFY(std::ranges::any_of(user_->find<QStatusBar>().findChildren<QLabel*>(),
                                [](const QLabel* label) { return label->text().contains("synthetic"); }));
    auto& nearest = user_->find<QAbstractItemView>("nearest");
    const QString match = nearest.model()->index(1, 0).data().toString();
    user_->click(nearest, nearest.model()->index(1, 0));
    QCOMPARE(user_->grid().currentIndex().data(), match);

    QVERIFY(user_->window.minimumSizeHint().width() <= 1280 &&
            user_->window.minimumSizeHint().height() <= 680);
  }

  void remembersItsLayout() {
    open(vases_);
    QWidget* handle = user_->find<QSplitter>().handle(1);
    const int before = handle->x();
    QTest::mousePress(handle, Qt::LeftButton, {}, {0, 50});
    QTest::mouseMove(handle, {60, 50});
    QTest::mouseRelease(handle, Qt::LeftButton);
    const int after = handle->x();
    QVERIFY(after > before + 50);
    restart();
    open(vases_);
    QCOMPARE(user_->find<QSplitter>().handle(1)->x(), after);
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
