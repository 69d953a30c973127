#include <QTest>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"

using namespace likeness;

class BaseTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void argumentsStayText() {
    const Text text = Text::tr("%2 in %1, 100%").arg("a%2{}.obj").arg(7);
    QCOMPARE(text.str(), "7 in a%2{}.obj, 100%");
  }

  void textIsTranslatedWhenItIsShown() {
    const Text text = Text::tr("Line %1").arg(3);
    Text::setTranslator([](const char*) { return std::string("Zeile %1"); });
    const std::string shown = text.str();
    Text::setTranslator(nullptr);
    QCOMPARE(shown, "Zeile 3");
  }

  void stagesReportUntilCancelled() {
    std::stop_source stop;
    std::vector<std::size_t> seen;
    const Progress progress(stop.get_token(), [&](const auto& report) { seen.push_back(report.done); });
    Stage stage(progress, Text::tr("Working"), 5);
    stage.advance(2);
    Stage(progress.quiet(), Text::tr("Inner"), 9).advance();
    QCOMPARE(seen, (std::vector<std::size_t>{0, 2}));

    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled, stage.advance());
    QVERIFY_THROWS_EXCEPTION(Cancelled, progress.quiet().check());
  }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
