#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

#include "core/base/random.h"
#include "tests/support/file_contents.h"
#include "widgets/charts/block_image.h"
#include "widgets/charts/density_plot.h"
#include "widgets/charts/figure.h"
#include "widgets/charts/heatmap.h"
#include "widgets/charts/line_plot.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/charts/tile_matrix.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/theme.h"

using namespace likeness;
using test::bytesOf;

namespace {

const QString awkwardName = "=<b>jug</b> & \"bowl\"";

HeatTable smallTable() {
  HeatTable table;
  table.title = awkwardName;
  table.rowTitle = "Row";
  table.valueTitle = "Score";
  table.rows = {{"first"}, {awkwardName}, {"third"}};
  table.columns = {{"a"}, {"b"}, {"c"}};
  table.cells = {{0.1}, {0.5}, {0.3}, {0.9}, {std::nullopt, false}, {0.9}, {0.4}, {0.2}, {}};
  table.footers = {{"Mean", {0.2, 0.4, 0.6}}};
  return table;
}

HeatTable largeTable(int rows, int columns) {
  Random random(1);
  HeatTable table;
  for (int i = 0; i < rows; ++i)
    table.rows.append({QString("a class with a rather long name, number %1").arg(i)});
  for (int i = 0; i < columns; ++i) table.columns.append({QString("bhattacharyya %1").arg(i)});
  for (int i = 0; i < rows * columns; ++i) table.cells.append(HeatCell{random.uniform()});
  return table;
}

Density diagonal() {
  Density density{8, 5, QList<quint32>(64), 0.5};
  for (int i = 0; i < 8; ++i) density.counts[i * 9] = 1U << i;
  return density;
}

Plot twoCurves() {
  return {awkwardName,
          "Recall",
          "Precision",
          {{awkwardName, {{0.5, 0.8}, {1, 0.4}}}, {"Random", {{1, 0.1}}, true}}};
}

/// 1,200 items in two blocks, with a single mark.
BlockTable loneMark() {
  BlockTable table{awkwardName,        "Query", "Model", {{awkwardName, 400}, {"other", 800}}, {},
                   {"weak", "strong"}, {}};
  for (int i = 0; i < 1200; ++i) table.items.append(QString::number(i));
  table.levels = QImage(1200, 1200, QImage::Format_Grayscale8);
  table.levels.fill(Qt::black);
  table.levels.scanLine(901)[101] = 2;
  return table;
}

std::vector<std::unique_ptr<Chart>> oneOfEach() {
  std::vector<std::unique_ptr<Chart>> charts;
  const auto add = [&]<class Kind>(std::unique_ptr<Kind> chart) {
    return static_cast<Kind*>(charts.emplace_back(std::move(chart)).get());
  };
  add(std::make_unique<Heatmap>())->setTable(smallTable());
  add(std::make_unique<LinePlot>())->setPlot(twoCurves());
  add(std::make_unique<DensityPlot>())->setDensity(diagonal(), {awkwardName, "Across", awkwardName, "Pairs"});
  add(std::make_unique<TileMatrix>())
      ->setTable({awkwardName, "", "Pairs", {{awkwardName}, {"b"}}, {diagonal()}});
  add(std::make_unique<BlockImage>())->setTable(loneMark());
  return charts;
}

bool present(QWidget& widget, QSize size = {600, 400}) {
  widget.resize(size);
  widget.show();
  widget.activateWindow();
  return QTest::qWaitForWindowActive(&widget);
}

void click(Chart& chart, QPointF at, Qt::KeyboardModifiers modifiers = {}) {
  QTest::mouseClick(chart.viewport(), Qt::LeftButton, modifiers, at.toPoint());
}

int pixelsOf(const QImage& image, const QColor& colour) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour.rgb();
  }
  return count;
}

}  // namespace

class ChartsTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void initTestCase() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    theme::apply(theme::Scheme::Light);
  }

  void ticksAreRoundAndOnTheAxis() {
    QCOMPARE(ticksOf({"", 0, 1}, 2), (QList<double>{0, 0.5, 1}));
    QCOMPARE(ticksOf({"", 448.5, 0.5, true}, 5), (QList<double>{1, 100, 200, 300, 400}));
    QCOMPARE(ticksOf({"", 0.5, 2.5, true}, 10), (QList<double>{1, 2}));
    QVERIFY(ticksOf({"", 3, 3}, 5).isEmpty());
    Random random(2);
    for (int i = 0; i < 500; ++i) {
      const double span = std::pow(10, random.uniform(-8, 8));
      const double from = span * random.uniform(-5, 5);
      const QList<double> ticks = ticksOf({"", from, from + span}, 6);
      QVERIFY(ticks.size() >= 2 && ticks.size() <= 7);
      QVERIFY(ticks.first() >= from - span * 1e-6 && ticks.last() <= from + span * (1 + 1e-6));
    }
  }

  void scalesAreOrderedByLightnessAlone() {
    for (const auto scheme : {theme::Scheme::Dark, theme::Scheme::Light}) {
      theme::apply(scheme);
      const ChartStyle style = ChartStyle::forScreen(Heatmap());
      QCOMPARE(style.isDark(), scheme == theme::Scheme::Dark);
      const auto contrast = [&](const QColor& colour) {
        return std::abs(qGray(colour.rgb()) - qGray(style.paper.rgb()));
      };
      for (int step = 1; step <= 10; ++step) {
        QVERIFY(contrast(style.shade(step / 10.0)) > contrast(style.shade((step - 1) / 10.0)));
        QVERIFY(contrast(style.density(step / 10.0)) > contrast(style.density((step - 1) / 10.0)));
      }
    }
  }

  void rankColoursFadeOverTheNextSix() {
    HeatTable table = largeTable(1, 9);
    for (int i = 0; i < 9; ++i) table.cells[i].value = 0.9 - 0.1 * i;
    const QList<double> strengths = HeatShades(table, Colouring::RankInRow).strengths;
    QCOMPARE(strengths[0], 1.0);
    for (int i = 1; i < 7; ++i) QVERIFY(strengths[i] > 0 && strengths[i] < strengths[i - 1]);
    QCOMPARE(strengths.mid(7), (QList<double>{0, 0}));
    QCOMPARE(HeatShades(smallTable(), Colouring::RankInRow).strengths.mid(3, 3), (QList<double>{1, 0, 1}));
    QCOMPARE(HeatShades(smallTable(), Colouring::Value).strengths[1], 0.5);
  }

  void headingsSortTheHeatmap() {
    Heatmap map;
    map.setTable(smallTable());
    QVERIFY(present(map));
    const QRectF corner = map.reveal({0, 0});
    const QPointF secondColumn(map.reveal({0, 1}).center().x(), corner.top() - 10);
    for (const QList<int>& expected : {QList{0, 2, 1}, QList{2, 0, 1}, QList{0, 1, 2}}) {
      click(map, secondColumn);
      QCOMPARE(map.view().rows.indices, expected);
    }
    click(map, {corner.left() - 20, corner.center().y()});
    QCOMPARE(map.view().columns.indices, (QList{1, 2, 0}));
    click(map, {corner.left() - 20, map.reveal({2, 0}).bottom() + 10});
    map.setTable(smallTable());
    QCOMPARE(map.view().columns.indices, (QList{2, 1, 0}));
    QCOMPARE(map.numbers().rows[0], (std::vector<Cell>{"first", 0.3, 0.5, 0.1}));
  }

  void mouseAndKeysSelectCells() {
    Heatmap map;
    map.setTable(smallTable());
    QVERIFY(present(map));
    const QSignalSpy opened(&map, &Heatmap::opened);
    click(map, map.reveal({0, 0}).center());
    click(map, map.reveal({2, 1}).center(), Qt::ControlModifier);
    QCOMPARE(map.view().selection, (QList<CellIndex>{{0, 0}, {2, 1}}));
    QTest::keyClick(&map, Qt::Key_Up, Qt::ShiftModifier);
    QCOMPARE(map.view().selection, (QList<CellIndex>{{1, 1}, {2, 1}}));
    QTest::keyClick(&map, Qt::Key_End);
    QTest::keyClick(&map, Qt::Key_Return);
    QCOMPARE(opened.size(), 1);
    QCOMPARE(opened[0][0].value<CellIndex>(), (CellIndex{1, 2}));
    QTest::keyClick(&map, Qt::Key_C);
    QCOMPARE(map.view().rows.indices, (QList{1, 0, 2}));
    map.setTable(largeTable(1, 1));
    QVERIFY(map.view().selection.isEmpty());
  }

  void everyCellOfALargeHeatmapCanBeReached() {
    Heatmap map;
    map.setTable(largeTable(90, 21));
    QVERIFY(present(map));
    QVERIFY(map.verticalScrollBar()->maximum() > 0 && map.horizontalScrollBar()->maximum() > 0);
    for (const CellIndex cell : {CellIndex{89, 20}, CellIndex{0, 7}, CellIndex{45, 0}}) {
      click(map, map.reveal(cell).center());
      QCOMPARE(map.view().selection, QList{cell});
    }
    map.setFitted(true);
    QCOMPARE(map.verticalScrollBar()->maximum() + map.horizontalScrollBar()->maximum(), 0);
  }

  void hoverShowsValuesAndNamesAsPlainText() {
    Heatmap map;
    map.setTable(smallTable());
    QVERIFY(present(map));
    QVERIFY(map.describe(map.reveal({1, 1}).center()).contains("Not applicable"));
    QTest::mouseMove(map.windowHandle(), map.reveal({1, 0}).center().toPoint());
    QTRY_VERIFY(QToolTip::text().contains("0.9000"));
    QVERIFY(QToolTip::text().contains("&lt;b&gt;jug"));
    QToolTip::hideText();
  }

  void aPlotGivesItsValues() {
    LinePlot plot;
    plot.setPlot(twoCurves());
    QVERIFY(present(plot));
    QCOMPARE(plot.describe({550, 100}), "Recall: 1\n" + awkwardName + ": 0.4\nRandom: 0.1");
    QCOMPARE(plot.numbers().rows, (std::vector<std::vector<Cell>>{{0.5, 0.8, {}}, {1.0, 0.4, 0.1}}));
  }

  void brushingSnapsToBins() {
    DensityPlot plot;
    plot.setDensity(diagonal(), {});
    QVERIFY(present(plot));
    const QSignalSpy brushed(&plot, &DensityPlot::brushed);
    QTest::mousePress(plot.viewport(), Qt::LeftButton, {}, plot.positionOf({33, 8}).toPoint());
    QTest::mouseRelease(plot.viewport(), Qt::LeftButton, {}, plot.positionOf({12, -20}).toPoint());
    QCOMPARE(brushed.last()[0].toRect(), QRect(QPoint(11, 1), QPoint(35, 10)));
    QTest::keyClick(&plot, Qt::Key_Left, Qt::ShiftModifier);
    QCOMPARE(brushed.last()[0].toRect(), QRect(QPoint(6, 1), QPoint(35, 10)));
    QTest::keyClick(&plot, Qt::Key_Escape);
    QVERIFY(brushed.last()[0].toRect().isNull());
  }

  void aLoneMarkSurvivesShrinking() {
    BlockImage image;
    image.setTable(loneMark());
    QVERIFY(present(image));
    const QColor strong = ChartStyle::forScreen(image).density(1);
    const int withMark = pixelsOf(image.grab().toImage(), strong);
    QCOMPARE(image.numbers().rows, (std::vector<std::vector<Cell>>{{"901", "101", "strong"}}));
    BlockTable blank = loneMark();
    blank.levels.fill(Qt::black);
    image.setTable(blank);
    QCOMPARE(withMark - pixelsOf(image.grab().toImage(), strong), 1);
  }

  void everyChartExportsEveryFormat() {
    theme::apply(theme::Scheme::Dark);
    const QTemporaryDir folder;
    for (const auto& chart : oneOfEach()) {
      for (const char* name : {"a.png", "a.svg", "a.PDF", "a.csv"})
        prepareExport(*chart, toPath(folder.filePath(name)))();
      const QImage png(folder.filePath("a.png"));
      QCOMPARE(qRound(png.dotsPerMeterX() * 0.0254), 300);
      QCOMPARE(png.pixelColor(1, 1), QColor(Qt::white));
      QVERIFY(pixelsOf(png, Qt::black) > 1000);
      QXmlStreamReader svg(bytesOf(folder.filePath("a.svg")));
      QString text;
      while (!svg.atEnd())
        text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView();
      QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
      QVERIFY(text.contains("jug</b> &"));
      const QByteArray pdf = bytesOf(folder.filePath("a.PDF"));
      QVERIFY(!pdf.contains("DCTDecode"));  // JPEG would smear the marks.
      QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile") && pdf.trimmed().endsWith("%%EOF"));
      QCOMPARE(bytesOf(folder.filePath("a.csv")).count('\n'), std::ssize(chart->numbers().rows) + 1);
    }
    theme::apply(theme::Scheme::Light);
  }

  void chartsSurviveTheSmallestWindow() {
    for (const auto& chart : oneOfEach()) {
      chart->resize(1, 1);
      const QImage picture = chart->grab().toImage();
      QVERIFY(pixelsOf(picture, Qt::white) < picture.width() * picture.height());
    }
  }

  void thePanelExportsAndReportsFailure() {
    auto* map = new Heatmap;
    ResultPanel panel(map);
    map->setTable(smallTable());
    QVERIFY(present(panel));
    const auto exportTo = [&](const QString& file) {
      panel.findChild<QAction*>("csv")->trigger();
      auto* dialog = panel.findChildren<QFileDialog*>().last();
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
      static_cast<QDialog*>(dialog)->accept();
    };
    const QTemporaryDir folder;
    exportTo(folder.filePath("numbers"));
    QTRY_VERIFY(bytesOf(folder.filePath("numbers.csv")).contains("first,0.1,0.5,0.3"));
    QVERIFY(bytesOf(folder.filePath("numbers.csv")).contains("'=<b>"));
    exportTo(folder.filePath("numbers.xls"));
    QTRY_VERIFY(panel.findChild<Banner*>()->text().contains(".csv"));
  }

  void aTableSortsAndCopiesItsIntervalsAsColumns() {
    ResultTable view;
    const QAbstractItemModelTester tester(view.model());
    view.setTable({.columns = {{"method"}, {"ft", "FT"}, {"ft_low"}, {"ft_high"}},
                   .rows = {{"b", 0.5, 0.25, 0.75}, {"=a", 0.125, {}, {}}}});
    QVERIFY(present(view));
    QCOMPARE(view.model()->columnCount(), 2);
    QCOMPARE(view.model()->index(0, 1).data().toString(), "0.500 (.250–.750)");
    view.sortByColumn(1, Qt::AscendingOrder);
    QTest::keySequence(&view, QKeySequence::Copy);
    QCOMPARE(QGuiApplication::clipboard()->text().remove('\r'),
             "method\tft\tft_low\tft_high\n'=a\t0.125\t\t\nb\t0.5\t0.25\t0.75\n");
    view.selectRow(1);
    QCOMPARE(view.selectedTable().rows, decltype(Table::rows)(1, view.table().rows[0]));
  }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
