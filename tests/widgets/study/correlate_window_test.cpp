#include <QLineEdit>
#include <QSlider>

#include "tests/widgets/study/study_window.h"
#include "widgets/charts/density_plot.h"
#include "widgets/charts/tile_matrix.h"
#include "widgets/correlate/overview.h"
#include "widgets/correlate/pair_list.h"
#include "widgets/state/explore_place.h"

using namespace likeness;
using namespace likeness::test;

namespace {

class Window : public StudyWindow {
public:
  using StudyWindow::StudyWindow;

  void enter() {
    WAIT_FOR(isIndexed());
    clickTab("Correlate");
  }

  [[nodiscard]] TileMatrix& matrix() const { return *findChild<TileMatrix*>(); }
  [[nodiscard]] Job& job() const {
    return *findChild<Overview*>()->findChild<Job*>({}, Qt::FindDirectChildrenOnly);
  }

  [[nodiscard]] bool showsMethods(int count) const {
    return filled<TileMatrix>() != nullptr && !job().isRunning() && matrix().table().methods.size() == count;
  }

  /// Acts as the job reports its first tile, so it is sure to be in mid-run.
  void whenComparing(const std::function<void()>& act) const { onStage(job(), "Comparing rankings", act); }
};

quint32 pairsIn(const Density& tile) {
  return std::accumulate(tile.counts.begin(), tile.counts.end(), 0U);
}

}  // namespace

class CorrelateWindowTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void cleanup() { Job::waitForAll(); }

  void tilesEqualTheCommandLines() {
    Window window(folder_.path());
    window.enter();
    WAIT_FOR(window.showsMethods(7));
    const QJsonArray bins = folder_.evaluate("tiles", {"--study", "gregor"});
    const QJsonArray coefficients = folder_.evaluate("correlation", {"--study", "gregor"});
    const Table numbers = window.matrix().numbers();
    QCOMPARE(std::ssize(numbers.rows), bins.size());
    std::set<QString> expected;
    const auto line = [](const QJsonArray& values) {
      return QString::fromUtf8(QJsonDocument(values).toJson());
    };
    for (const auto& entry : bins) {
      const QJsonObject bin = entry.toObject();
      const QJsonValue coefficient =
          rowWith(coefficients, {{"method", bin["method"]}, {"other", bin["other"]}})["relevant"];
      expected.insert(line({bin["other"].toString().mid(4), bin["method"].toString().mid(4), coefficient,
                            bin["other_rank"], bin["rank"], bin["count"]}));
    }
    for (const std::vector<Cell>& row : numbers.rows) {
      QJsonArray values;
      for (const Cell& cell : row) values.append(jsonOf(cell));
      for (const int method : {0, 1}) values[method] = measureId(values[method].toString());
      QVERIFY2(expected.contains(line(values)), qPrintable(line(values)));
    }
  }

  void theQuantileAndTheClassNarrowTheTiles() {
    Window window(folder_.path());
    window.enter();
    WAIT_FOR(window.showsMethods(7));
    const auto firstTile = [&] { return window.matrix().table().tiles.first(); };
    constexpr quint32 pairsInClass = StudyFolder::classSize * (StudyFolder::classSize - 1);
    QTest::keyClick(window.shown<QSlider>("quantile"), Qt::Key_End);
    WAIT_FOR(firstTile().bins == StudyFolder::classSize * sampleClassCount - 1);
    QCOMPARE(pairsIn(firstTile()), pairsInClass * sampleClassCount);
    window.pick("class", window.shown<QComboBox>("class")->itemText(1));
    WAIT_FOR(pairsIn(firstTile()) == pairsInClass);
  }

  void aBrushListsItsPairsAndTheFusionIsScored() {
    Window window(folder_.path());
    window.enter();
    WAIT_FOR(window.showsMethods(7));
    window.click(window.matrix(), window.matrix().boxOf({4, 0}).center());
    WAIT_FOR(window.says("Over whole lists"));
    QCOMPARE(window.names("fusionScores"), (QStringList{"dsr:chi2", "dsr:l1", "dsr:chi2+dsr:l1"}));
    const QJsonArray fused = folder_.evaluate("results", {"--method", "dsr:chi2+dsr:l1"});
    QCOMPARE(jsonOf(window.shown<ResultTable>("fusionScores")->table().rows[2][4]),
             fused[0].toObject()["ft"]);

    auto* plot = window.shown<DensityPlot>();
    const QRect ranks(QPoint(2, 1), QPoint(12, 3));
    QTest::mousePress(plot->viewport(), Qt::LeftButton, {}, plot->positionOf(ranks.topLeft()).toPoint());
    QTest::mouseRelease(plot->viewport(), Qt::LeftButton, {},
                        plot->positionOf(ranks.bottomRight()).toPoint());
    WAIT_FOR(window.says("Pairs in the region"));
    double counted = 0;
    for (const std::vector<Cell>& bin : plot->numbers().rows) {
      if (ranks.contains(jsonOf(bin[1]).toInt(), jsonOf(bin[0]).toInt())) counted += std::get<double>(bin[2]);
    }
    auto* list = window.shown<PairList>();
    QVERIFY(counted > 0);
    QCOMPARE(list->pairs().size(), counted);

    const RankedPair pair = list->pairs().front();
    const Collection& collection = *window.state().collection();
    const QJsonArray found = runCli({"search", folder_.path(), toQString(collection.model(pair.query).path),
                                     "--method", "dsr:chi2", "--json"})
                                 .json()["results"]
                                 .toArray();
    QCOMPARE(found[pair.first - 1].toObject()["file"].toString(),
             toQString(collection.model(pair.model).path));
    list->setCurrentIndex(list->model()->index(0, 0));
    QTest::keyClick(list, Qt::Key_Return);
    QCOMPARE(window.state().navigation().current().detail.value<ExplorePlace>().selected,
             collection.model(pair.model).id);
    window.state().navigation().back();
    QVERIFY(window.says("Pairs in the region"));
    window.state().navigation().back();
    QVERIFY(window.shown<TileMatrix>());
  }

  void anyMethodsCanBeComparedAndAreKept() {
    const StudyFolder fresh;
    {
      Window window(fresh.path());
      window.enter();
      WAIT_FOR(window.shown<QSlider>("quantile"));
      window.clickTab("Any methods");
      auto* field = window.shown<QLineEdit>("newMethod");
      for (const char* text : {"area-volume:jsd\r", "sil:jsd\r", "sil:nonsense\r"})
        QTest::keyClicks(field, text);
      QVERIFY(window.shown<QLabel>("complaint")->text().contains("nonsense"));
      WAIT_FOR(window.showsMethods(6));
      QVERIFY(window.says("area-volume"));
    }
    Job::waitForAll();
    Window window(fresh.path());
    window.enter();
    WAIT_FOR(window.showsMethods(6));
    QCOMPARE(window.matrix().table().methods.last().name, "sil:jsd");
  }

  void aRunIsCancelledChangedAndClosed() {
    const StudyFolder fresh;
    auto window = std::make_unique<Window>(fresh.path());
    window->enter();
    window->whenComparing(
        [&] { window->findChild<Overview*>()->findChild<QAbstractButton*>("cancel")->click(); });
    WAIT_FOR(window->says("Stopped before the end"));

    window->whenComparing([&] { window->pick("descriptor", "d2"); });
    window->pressButtonNamed("Resume");
    WAIT_FOR(window->showsMethods(7) && window->matrix().title().contains("d2"));

    window->whenComparing([&] {
      if (window->close()) window.reset();
    });
    window->pick("descriptor", "sil");
    WAIT_FOR(!window);
  }

private:
  StudyFolder folder_;
};

QTEST_MAIN(CorrelateWindowTest)
#include "correlate_window_test.moc"
