#include <QMenuBar>
#include <QSettings>

#include "tests/widgets/window_driver.h"
#include "widgets/shell/language_menu.h"
#include "widgets/ui/banner.h"

namespace likeness {
namespace {

/// The entries, here or in a submenu, whose mnemonic an earlier entry has taken.
QStringList clashesIn(const QWidget& menu) {
  QStringList clashes;
  QSet<QKeySequence> taken;
  for (const QAction* action : menu.actions()) {
    const QKeySequence key = QKeySequence::mnemonic(action->text());
    if (!key.isEmpty() && taken.contains(key)) clashes << action->text();
    taken << key;
    if (action->menu() != nullptr) clashes << clashesIn(*action->menu());
  }
  return clashes;
}

}  // namespace

class LanguageTest : public QObject {
  Q_OBJECT

  QTemporaryDir home_;

private Q_SLOTS:
  void initTestCase() {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
      qputenv(variable, home_.filePath(variable).toUtf8());
    QCoreApplication::setOrganizationName("likeness");
  }

  void speaksTheChosenLanguageAtTheNextStart_data() {
    QTest::addColumn<QString>("fileMenu");
    QTest::addColumn<QString>("cancel");
    QTest::newRow("de") << "&Datei" << "Abbrechen";
    QTest::newRow("fr") << "&Fichier" << "Annuler";
    QTest::newRow("en") << "&File" << "Cancel";
  }

  void speaksTheChosenLanguageAtTheNextStart() {
    QFETCH(QString, fileMenu);
    QFETCH(QString, cancel);
    const QString choice = QString("language ") + QTest::currentDataTag();
    {
      const test::WindowDriver before;
      QVERIFY(before.window.menuBar()->actions().first()->text() != fileMenu);
      before.find<QAction>(choice).trigger();
      QVERIFY(before.find<Banner>("notice").isVisible());
    }
    applyChosenLanguage();
    const test::WindowDriver after;
    QCOMPARE(after.window.menuBar()->actions().first()->text(), fileMenu);
    QVERIFY(after.find<QAction>(choice).isChecked());
    QCOMPARE(clashesIn(*after.window.menuBar()), QStringList());
    // A word of Qt's own dialogs.
    QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), cancel);
  }
};

}  // namespace likeness

QTEST_MAIN(likeness::LanguageTest)
#include "language_test.moc"
