#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardItemModel>
#include <QTest>
#include <QTextDocument>
#include <QToolButton>
#include <thread>

#include "core/base/error.h"
#include "widgets/jobs/job.h"
#include "widgets/state/navigation.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/thumbnail_grid.h"

using namespace likeness;

namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrast(theme::Role first, theme::Role second) {
  const auto luminance = [](theme::Role role) {
    const auto linear = [](double c) {
      return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const QColor c = theme::colour(role);
    return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
  };
  const double ratio = luminance(first) / luminance(second);
  return std::max(ratio, 1 / ratio);
}

class CountingModel : public QStandardItemModel {
public:
  using QStandardItemModel::QStandardItemModel;

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (role == Qt::DecorationRole) pictured.insert(index.row());
    return {};
  }

  mutable QSet<int> pictured;
};

}  // namespace

class UiTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void init() { theme::apply(theme::Scheme::Light); }

  void textIsLegibleInBothSchemes() {
    using enum theme::Role;
    for (const theme::Scheme scheme : {theme::Scheme::Light, theme::Scheme::Dark}) {
      theme::apply(scheme);
      QCOMPARE(theme::isDark(), scheme == theme::Scheme::Dark);
      for (const theme::Role ground : {Window, Surface, Tile}) {
        for (const theme::Role ink : {Text, MutedText, Accent, Good, Warning, Bad}) {
          QVERIFY2(contrast(ink, ground) >= 4.5,
                   qPrintable(theme::colour(ink).name() + theme::colour(ground).name()));
        }
      }
      QVERIFY(contrast(OnAccent, Accent) >= 4.5);
      QVERIFY(contrast(Text, AccentSoft) >= 4.5);
    }
  }

  void iconsTakeTheSchemesColour() {
    const QIcon icon = theme::icon("minus");
    for (const theme::Scheme scheme : {theme::Scheme::Light, theme::Scheme::Dark}) {
      theme::apply(scheme);
      QCOMPARE(icon.pixmap(96).toImage().pixelColor(48, 48), theme::colour(theme::Role::Text));
    }
  }

  void markupInNamesStaysText() {
    const QString name = "<b>Jug</b> & <img src=x>";
    QTextDocument tip;
    tip.setHtml(ui::plainToolTip(name));
    QCOMPARE(tip.toPlainText(), name);
    Banner banner;
    banner.showMessage(Banner::Kind::Failure, name);
    QCOMPARE(banner.findChild<QLabel*>()->textFormat(), Qt::PlainText);
  }

  void stateViewFollowsItsJob() {
    using State = StateView::State;
    Job job;
    auto* label = new QLabel("content");
    StateView view(label);
    const auto succeed = [&] { job.start([](const JobContext&) {}, [&] { view.showContent(); }); };
    view.follow(job, "Working", succeed);
    view.showEmpty({.title = "Nothing yet"});
    view.show();
    QCOMPARE(view.state(), State::Empty);

    job.start([](const JobContext&) { throw Error(Text::tr("It broke.")); }, [] {});
    QCOMPARE(view.state(), State::Working);
    QTRY_COMPARE(view.state(), State::Failed);
    QCOMPARE(view.banner().text(), "It broke.");

    QTest::mouseClick(view.banner().findChild<QPushButton*>(), Qt::LeftButton);
    QTRY_COMPARE(view.state(), State::Ready);
    QCOMPARE(view.banner().text(), "");

    job.start(
        [](const JobContext& context) {
          for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) context.check();
        },
        [] {});
    auto* cancel = view.findChild<QToolButton*>("cancel");
    QTRY_VERIFY(cancel->isVisible());

    QTRY_VERIFY(label->mapTo(&view, label->rect().bottomLeft()).y() < cancel->mapTo(&view, QPoint()).y());
    QTest::mouseClick(cancel, Qt::LeftButton);
    QCOMPARE(view.state(), State::Ready);
    QVERIFY(!cancel->isVisible());
  }

  void gridFillsItsWidthAndAsksOnlyForWhatIsInSight() {
    CountingModel model(10'000, 1);
    ThumbnailGrid grid;
    grid.setModel(&model);
    grid.show();
    QVERIFY(QTest::qWaitForWindowExposed(&grid));
    for (const int width : {400, 541, 700}) {
      grid.resize(width, 400);
      const int columns = (width - 13) / grid.cardWidth();
      QTRY_VERIFY(std::abs(grid.visualRect(model.index(columns - 1, 0)).right() - grid.viewport()->width()) <=
                  columns + 1);
      QCOMPARE(grid.visualRect(model.index(columns, 0)).left(), 0);
    }
    QTRY_VERIFY(!model.pictured.isEmpty());
    QVERIFY(model.pictured.size() < 50);
  }

  void historyCrossesWorkspaces() {
    Navigation navigation;
    QStringList arrivals;
    connect(&navigation, &Navigation::arrived, this,
            [&](const Place& place) { arrivals << place.workspace + place.detail.toString(); });
    navigation.go({"a", 1});
    QVERIFY(!navigation.canGoBack());
    navigation.record(2);
    navigation.amend(3);
    navigation.switchTo("b");
    navigation.switchTo("a");
    QCOMPARE(navigation.current().detail, 3);
    for (int step = 0; step < 5; ++step) navigation.back();
    navigation.forward();
    QCOMPARE(arrivals, (QStringList{"a1", "b", "a3", "a1", "a3"}));
    navigation.go({"c"});
    QVERIFY(!navigation.canGoForward());
  }
};

QTEST_MAIN(UiTest)
#include "ui_test.moc"
