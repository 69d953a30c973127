#include <QDirIterator>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include "tests/widgets/study/study_window.h"
#include "widgets/charts/block_image.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/line_plot.h"
#include "widgets/evaluate/experiment.h"
#include "widgets/evaluate/scores_page.h"
#include "widgets/render/compare_view.h"
#include "widgets/render/scene_view.h"
#include "widgets/state/card_model.h"
#include "widgets/state/explore_place.h"
#include "widgets/study/pickers.h"

using namespace likeness;
using namespace likeness::test;

namespace {

qsizetype awaitedCells(const Heatmap& map) {
  return std::ranges::count_if(map.view().table.cells,
                               [](const HeatCell& cell) { return cell.applicable && !cell.value; });
}

class Window : public StudyWindow {
public:
  using StudyWindow::StudyWindow;

  void enter() {
    WAIT_FOR(isIndexed());
    clickTab("Evaluate");
    WAIT_FOR(shown<QAbstractButton>("gregor"));
  }

  void run(const QString& preset, const GridAxes& axes) {
    click(preset);
    WAIT_FOR(shows(axes));
  }

  [[nodiscard]] Experiment& experiment() const { return *findChild<Experiment*>(); }
  [[nodiscard]] Heatmap& grid() const { return *findChild<Heatmap*>("grid"); }

  /// Whether the heatmap has these axes and every cell.
  [[nodiscard]] bool shows(const GridAxes& axes) const {
    if (filled<Heatmap>("grid") == nullptr || experiment().job().isRunning()) return false;
    const HeatTable& table = grid().view().table;
    const auto name = [](const Heading& heading) { return heading.name.toStdString(); };
    return awaitedCells(grid()) == 0 && std::ranges::equal(table.rows, axes.descriptors, {}, name) &&
           std::ranges::equal(table.columns, axes.measures, {}, &Heading::name, measureLabel);
  }

  void clickCell(CellIndex cell, Qt::KeyboardModifiers modifiers = {}) {
    click(grid(), grid().reveal(cell).center(), modifiers);
  }

  /// Acts at the moment when the job reports that it has begun on the cells, so it is sure to be in mid-run.
  void whenScoring(const std::function<void()>& act) const {
    onStage(experiment().job(), "Scoring methods", act);
  }

  [[nodiscard]] const CardModel* cards(const QString& strip) const {
    const auto* view = shown<QAbstractItemView>(strip);
    return view != nullptr && view->model()->rowCount() > 0 ? qobject_cast<CardModel*>(view->model())
                                                            : nullptr;
  }

  [[nodiscard]] QStringList titlesIn3d() const {
    QStringList titles;
    if (const auto* view = shown<CompareView>(); view != nullptr && !view->isLoading()) {
      for (const Pane& pane : view->sceneView().scene().panes) titles.append(pane.title);
    }
    return titles;
  }
};

/// Compares a heatmap with a table of the command line whose rows are named under `key`.
void compareCells(const Heatmap& map, const QJsonArray& expected, const QString& key,
                  const QStringList& firstColumns = {}) {
  const Table numbers = map.numbers();
  QCOMPARE(expected.size(), map.view().table.rows.size());
  for (qsizetype row = 0; row < expected.size(); ++row) {
    const QJsonObject wanted = rowWith(expected, {{key, jsonOf(numbers.rows[row][0])}});
    for (std::size_t column = 1; column < numbers.columns.size(); ++column) {
      const QString id = firstColumns.value(column - 1, measureId(toQString(numbers.columns[column].id)));
      QVERIFY2(wanted.contains(id), qPrintable(id));
      QCOMPARE(jsonOf(numbers.rows[row][column]), wanted[id]);
    }
  }
}

}  // namespace

class EvaluateWindowTest : public QObject {
  Q_OBJECT

private Q_SLOTS:

  void cleanup() { Job::waitForAll(); }

  void twoClicksGiveFigureOneAsTheCommandLineDoes() {
    Window window(folder_.path());
    window.enter();
    QVERIFY(window.says("Compare descriptors and measures"));
    window.run("gregor", gregorAxes());
    QCOMPARE(window.clicks, 2);
    compareCells(window.grid(), folder_.evaluate("grid", {"--study", "gregor"}), "descriptor");

    const HeatTable table = window.grid().view().table;
    const QJsonArray standings = folder_.evaluate("standings", {"--study", "gregor"});
    const QJsonArray significance = folder_.evaluate("significance", {"--study", "gregor"});
    for (int column = 0; column < table.columns.size(); ++column) {
      const QString measure = measureId(table.columns[column].name);
      const QJsonObject standing = rowWith(standings, {{"measure", measure}});
      QCOMPARE(*table.footers[0].values[column], standing["mean"].toDouble());
      QCOMPARE(*table.footers[1].values[column], standing["wins"].toDouble());
      for (int row = 0; row < table.rows.size(); ++row) {
        const HeatCell& cell = table.at({row, column});
        const double p = rowWith(significance, {{"descriptor", table.rows[row].name}})[measure].toDouble(-1);
        QCOMPARE(cell.marked || cell.note.contains("The best"), p >= 0.05);
      }
    }
    const QJsonArray scale = folder_.evaluate("results", {"--method", "default", "--random"});
    QCOMPARE(table.references[0].value, scale[0].toObject()["ft"].toDouble());
    QCOMPARE(table.references[1].value, scale[1].toObject()["ft"].toDouble());
  }

  void goodallsPresetSetsHisProtocol() {
    Window window(folder_.path());
    window.enter();
    window.pick("score", "Second tier");
    window.run("goodall", goodallAxes());
    compareCells(window.grid(), folder_.evaluate("grid", {"--study", "goodall", "--score", "st"}),
                 "descriptor");
    QVERIFY(!window.grid().view().table.at({0, 0}).applicable);
  }

  void curvesAndIntervalsEqualTheCommandLines() {
    Window window(folder_.path());
    window.enter();
    window.run("quick", quickAxes());
    window.clickCell({0, 0});
    window.clickCell({3, 3}, Qt::ControlModifier);
    const QStringList names{"dsr:l1", "vox:chi2", "default", "Random"};
    WAIT_FOR(window.names("scores") == names);

    const QStringList options{"--method", names[0], "--method", names[1], "--method", names[2], "--random"};
    const QJsonArray intervals = folder_.evaluate("intervals", options);
    const QJsonArray curves = folder_.evaluate("curves", options);
    const Table scores = window.shown<ResultTable>("scores")->table();
    for (int row = 0; row < 3; ++row) {
      for (std::size_t column = 1; column < 1 + 3 * allScores.size(); column += 3) {
        const QJsonObject wanted =
            rowWith(intervals, {{"method", names[row]}, {"score", toQString(scores.columns[column].id)}});
        QCOMPARE(jsonOf(scores.rows[row][column]), wanted["mean"]);
        QCOMPARE(jsonOf(scores.rows[row][column + 1]), wanted["low"]);
        QCOMPARE(jsonOf(scores.rows[row][column + 2]), wanted["high"]);
      }
    }
    const auto compareCurves = [&](const QJsonArray& expected, QJsonObject key, int count) {
      const Plot& plot = window.shown<LinePlot>()->plot();
      for (const Series& series : plot.series.first(count)) {
        key["method"] = series.name.toLower();
        QVERIFY(!series.points.isEmpty());
        for (const QPointF& point : series.points) {
          QCOMPARE(point.y(), rowWith(expected, key)[QString::number(point.x(), 'f', 2)].toDouble(-1));
        }
      }
    };
    compareCurves(curves, {}, 4);
    const QString name = window.shown<QComboBox>("class")->itemText(2);
    window.pick("class", name);
    WAIT_FOR(window.shown<LinePlot>()->title().endsWith(name));
    compareCurves(folder_.evaluate("class-curves", options), {{"class", name}}, 3);
  }

  void fourClicksLeadFromACellToAWrongNeighbourIn3d() {
    Window window(folder_.path());
    window.enter();
    window.run("quick", quickAxes());
    window.clicks = 0;
    window.clickCell({5, 1});
    window.clickTab("Classes");
    WAIT_FOR(window.filled<Heatmap>("classes"));
    Heatmap& classes = *window.shown<Heatmap>("classes");
    const HeatTable table = classes.view().table;
    const QJsonArray expected = folder_.evaluate("per-class", {"--method", "d2:l2"});
    QCOMPARE(table.rows.size(), expected.size());
    for (int row = 0; row < table.rows.size(); ++row) {
      QCOMPARE(table.rows[row].name, expected[row].toObject()["class"].toString());
      QCOMPARE(*table.at({row, 0}).value, expected[row].toObject()["ft"].toDouble());
    }

    window.click(classes, classes.reveal({0, 0}).center());
    WAIT_FOR(window.cards("queries") && window.titlesIn3d().size() == 2);
    const CardModel& queries = *window.cards("queries");
    QCOMPARE(queries.cards().size(), StudyFolder::classSize);
    QVERIFY(std::ranges::is_sorted(queries.cards(), {}, &Card::caption));
    auto* list = window.shown<QAbstractItemView>("queries");
    window.click(*list, list->visualRect(queries.index(1)).center());
    const Model query = queries.model(queries.index(1));
    WAIT_FOR(window.titlesIn3d().value(0) == toQString(query.name));
    QCOMPARE(window.clicks, 4);

    const CardModel& top = *window.cards("top");
    const QJsonArray found =
        runCli({"search", folder_.path(), toQString(query.path), "--method", "d2:l2", "-k", "8", "--json"})
            .json()["results"]
            .toArray();
    QCOMPARE(top.rowCount(), found.size());
    for (int i = 0; i < top.rowCount(); ++i) {
      QCOMPARE(toQString(top.model(top.index(i)).path), found[i].toObject()["file"].toString());
      QCOMPARE(top.cards()[i].mark, top.model(top.index(i)).label == query.label ? Mark::Hit : Mark::Miss);
    }
    const auto wrong = std::ranges::find(top.cards(), Mark::Miss, &Card::mark);
    QCOMPARE(window.titlesIn3d()[1], toQString(top.collection()->model(wrong->row).name));
    const CardModel* missed = window.cards("missed");
    QCOMPARE(std::ranges::count(top.cards(), Mark::Hit, &Card::mark) + (missed ? missed->rowCount() : 0), 3);

    window.click("explore");
    QCOMPARE(window.state().navigation().current().detail.value<ExplorePlace>().search.examples,
             std::vector{query.id});
    window.state().navigation().back();
    WAIT_FOR(window.titlesIn3d().value(0) == toQString(query.name));
    window.state().navigation().back();
    QVERIFY(window.shown<Heatmap>("classes"));
    window.state().navigation().back();
    WAIT_FOR(window.shown<Heatmap>("grid") && window.grid().view().selection == (QList<CellIndex>{{5, 1}}));
  }

  void confusionsAndTiersLeadToQueries() {
    Window window(folder_.path());
    window.enter();
    window.run("quick", quickAxes());
    window.clickCell({5, 1});
    window.clickTab("Confusion");
    WAIT_FOR(window.filled<Heatmap>("confusion"));
    const HeatTable table = window.shown<Heatmap>("confusion")->view().table;
    const QJsonArray expected = folder_.evaluate("confusion", {"--method", "d2:l2"});
    for (int i = 0; i < table.cells.size(); ++i) {
      const QJsonObject key{{"class", table.rows[i / table.columns.size()].name},
                            {"found", table.columns[i % table.columns.size()].name}};
      QCOMPARE(*table.cells[i].value, rowWith(expected, key)["share"].toDouble(0));
    }

    window.clickTab("Tier image");
    WAIT_FOR(window.filled<BlockImage>());
    auto* image = window.shown<BlockImage>();
    const QPoint inside(350, 200);
    const QString hover = image->describe(inside).section('\n', 0, 0);
    window.click(*image, inside);
    WAIT_FOR(window.titlesIn3d().size() == 2);
    QVERIFY2(hover.contains(window.titlesIn3d()[0]), qPrintable(hover));
  }

  void aFusionIsBuiltFoundAndSaved() {
    Window window(folder_.path());
    window.enter();
    window.run("quick", quickAxes());
    window.clickTab("Fusion");
    WAIT_FOR(window.filled<Heatmap>("fusions") && awaitedCells(*window.shown<Heatmap>("fusions")) == 0);
    Heatmap& fusions = *window.shown<Heatmap>("fusions");
    compareCells(fusions, folder_.evaluate("fusions", {"--study", "gregor"}), "descriptors",
                 {"best", "best-cv"});

    window.click("findBest");
    WAIT_FOR(window.says("on classes that did not") &&
             window.names("fusionScores").value(1).contains("cross-validated"));

    window.click(fusions, fusions.reveal({0, 2}).center());
    WAIT_FOR(window.shown<QDoubleSpinBox>("weight"));
    window.shown<QDoubleSpinBox>("weight")->setValue(2);
    window.pick("normalization", "Mean");
    WAIT_FOR(window.names("fusionScores").value(0).startsWith("2*") &&
             window.names("fusionScores")[0].endsWith("@mean"));
    QTest::keyClicks(window.shown<QLineEdit>("methodName"), "my pots");
    window.click("useForSearch");
    WAIT_FOR(window.says("Saved as"));
    const QJsonArray saved =
        runCli({"evaluate", folder_.path(), "--method", "my pots", "--json"}).json()["results"].toArray();
    QCOMPARE(jsonOf(window.shown<ResultTable>("fusionScores")->table().rows[0][4]),
             saved[0].toObject()["ft"]);
    const QJsonArray typed = folder_.evaluate("results", {"--method", window.names("fusionScores")[0]});
    QCOMPARE(typed[0].toObject()["map"], saved[0].toObject()["map"]);
  }

  void aParameterChangesItsRowAndTheStudyReopens() {
    GridAxes axes = quickAxes();
    std::ranges::replace(axes.descriptors, std::string("cord"), std::string("cord[bins=16]"));
    {
      Window window(folder_.path());
      window.enter();
      window.run("quick", quickAxes());
      auto* tree = window.shown<QTreeWidget>("descriptors");
      tree->setCurrentItem(tree->findItems("cord", Qt::MatchRecursive).first());
      WAIT_FOR(window.shown<QSpinBox>("bins"));
      window.shown<QSpinBox>("bins")->setValue(16);
      WAIT_FOR(window.shows(axes));
    }
    Job::waitForAll();
    Window window(folder_.path());
    window.enter();
    WAIT_FOR(window.shows(axes));
    QCOMPARE(window.clicks, 1);
  }

  void cancellingKeepsTheViewAndResumes() {
    const StudyFolder fresh;
    Window window(fresh.path());
    window.enter();
    window.whenScoring(
        [&] { window.findChild<ScoresPage*>()->findChild<QAbstractButton*>("cancel")->click(); });
    window.click("quick");
    WAIT_FOR(window.says("Stopped before the end") && window.filled<Heatmap>("grid"));
    Job::waitForAll();
    QCoreApplication::processEvents();
    QVERIFY(awaitedCells(window.grid()) > 0);
    window.pressButtonNamed("Resume");
    WAIT_FOR(window.shows(quickAxes()));
    QVERIFY(!window.says("Stopped before the end"));
  }

  void aNewSetUpInMidRunReplacesTheOld() {
    const StudyFolder fresh;
    Window window(fresh.path());
    window.enter();
    window.whenScoring([&] { window.click("goodall"); });
    window.click("quick");
    WAIT_FOR(window.shows(goodallAxes()));
    compareCells(window.grid(), folder_.evaluate("grid", {"--study", "goodall"}), "descriptor");
  }

  void closingInMidRunLosesNothing_data() {
    QTest::addColumn<bool>("wholeWindow");
    QTest::newRow("the window") << true;
    QTest::newRow("the collection") << false;
  }

  void closingInMidRunLosesNothing() {
    QFETCH(const bool, wholeWindow);
    const StudyFolder fresh;
    auto window = std::make_unique<Window>(fresh.path());
    window->enter();
    bool closed = false;
    window->whenScoring([&] {
      closed = true;
      if (!wholeWindow) window->state().close();
      if (wholeWindow && window->close()) window.reset();
    });
    window->click("quick");
    WAIT_FOR(closed);
    Job::waitForAll();
    window = std::make_unique<Window>(fresh.path());
    window->enter();
    WAIT_FOR(window->shows(quickAxes()));
  }

  void aCollectionWithoutClassesSaysHowToGetThem() {
    const QTemporaryDir root;
    QDir(root.path()).mkdir("loose");
    QFile labels(root.filePath("typed.csv"));
    QVERIFY(labels.open(QIODevice::WriteOnly));
    labels.write("file,class\nabsent.obj,pot > jar\n");
    QDirIterator meshes(folder_.path(), {"*.obj", "*.ply"}, QDir::Files, QDirIterator::Subdirectories);
    for (int i = 0; i < 9 && meshes.hasNext(); ++i) {
      const QFileInfo mesh = meshes.nextFileInfo();
      QVERIFY(QFile::copy(mesh.filePath(), root.filePath("loose/" + mesh.fileName())));
      labels.write((mesh.fileName() + ',' + QStringList{"pot > jar", "pot > cup", "tool > axe"}[i % 3] + '\n')
                       .toUtf8());
    }
    labels.close();

    Window window(root.filePath("loose"));
    WAIT_FOR(window.isIndexed());
    window.clickTab("Evaluate");
    WAIT_FOR(window.says("Scoring needs classes"));
    window.pressButtonNamed("Choose a label file");
    auto* dialog = window.findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(labels.fileName());
    static_cast<QDialog*>(dialog)->accept();
    WAIT_FOR(window.says("9 of 9 models are queries. Labelled, but not in the folder: 1."));
    window.pick("level", "Level 1: 2 classes");
    window.clickTab("Classes");
    WAIT_FOR(window.filled<Heatmap>("classes") &&
             window.shown<Heatmap>("classes")->view().table.rows.size() == 2);

    QVERIFY(labels.remove());
    window.state().rescan();
    WAIT_FOR(window.says("These labels cannot be used") && window.says("typed.csv"));
    window.pressButtonNamed("Use the collection's own");
    WAIT_FOR(window.says("Scoring needs classes"));
  }

private:
  StudyFolder folder_;
};

QTEST_MAIN(EvaluateWindowTest)
#include "evaluate_window_test.moc"
