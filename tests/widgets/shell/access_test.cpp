#include <QAbstractButton>
#include <QComboBox>
#include <QTabBar>
#include <QTreeWidget>

#include "core/formats/text_file.h"
#include "tests/widgets/study/study_window.h"
#include "tests/widgets/window_driver.h"
#include "widgets/ui/controls.h"

using namespace likeness;
using namespace likeness::test;

namespace {

QString describe(const QWidget* widget) {
  QStringList lineage;
  for (; widget != nullptr; widget = widget->parentWidget())
    lineage << widget->metaObject()->className() + widget->objectName();
  return lineage.join(" in ");
}

bool hasName(const QWidget* control) {
  const auto* button = qobject_cast<const QAbstractButton*>(control);
  return !control->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty());
}

}  // namespace

class AccessTest : public QObject {
  Q_OBJECT

  StudyFolder folder_;
  std::unique_ptr<WindowDriver> user_;

  void turnTo(const QString& tabs, int tab) {
    user_->find<QTabBar>(tabs).setCurrentIndex(tab);
    user_->settle();
  }

  /// Tab must come to every control in sight, each must have a name, and Shift+Tab must retrace the way.
  static void checkControls(QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
      return each->window() != &window || !each->isVisible() || !each->isEnabled() ||
             each->focusProxy() != nullptr || (each->focusPolicy() & Qt::TabFocus) == 0;
    });
    QVERIFY(!controls.isEmpty());
    controls.front()->setFocus();
    QList<QWidget*> way;
    while (!way.contains(window.focusWidget())) {
      way << window.focusWidget();
      QTest::keyClick(way.last(), Qt::Key_Tab);
    }
    for (QWidget* control : std::as_const(controls)) {
      QVERIFY2(hasName(control), qPrintable("No name: " + describe(control)));
      QVERIFY2(way.contains(control), qPrintable("Out of reach: " + describe(control)));
    }
    QTest::keyClick(way.first(), Qt::Key_Backtab, Qt::ShiftModifier);
    QCOMPARE(window.focusWidget(), way.last());
  }

  void checkDialog(const std::function<void()>& open) {
    open();
    user_->settle();
    auto& dialog = user_->find<QDialog>();
    QVERIFY(dialog.isVisible());
    checkControls(dialog);
    dialog.reject();
    user_->window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user_->window));
    user_->settle();
  }

  void choose(const QString& entry) const {
    const QList<QAction*> actions = user_->window.findChildren<QAction*>();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    QVERIFY2(action != actions.end(), qPrintable(entry));
    (*action)->trigger();
  }

private Q_SLOTS:
  void initTestCase() {
    QVERIFY(QFile::copy(folder_.path() + "/Hydria/Hydria 1.ply", folder_.path() + "/Hydria/Copy.ply"));
    user_ = std::make_unique<WindowDriver>();
    checkControls(user_->window);
    user_->drop(toPath(folder_.path()));
    user_->settle();
  }

  void everyControlOfEveryWorkspaceHasANameAndATabStop() {
    user_->click("findSimilar");
    turnTo("pairTabs", 1);
    for (int workspace = 0; workspace < user_->find<QTabBar>("workspaces").count(); ++workspace) {
      turnTo("workspaces", workspace);
      if (const auto* legend = user_->window.findChild<QTreeWidget*>("legend"))
        legend->topLevelItem(0)->setSelected(true);
      if (auto* quick = user_->window.findChild<QAbstractButton*>("quick");
          quick != nullptr && quick->isVisible())
        user_->click("quick");
      checkControls(user_->window);
      // Then each of its pages.
      for (QTabBar* tabs : user_->window.findChildren<QTabBar*>()) {
        if (!tabs->isVisible() || tabs->objectName() == "workspaces") continue;
        for (int step = 0; step < tabs->count(); ++step) {
          tabs->setCurrentIndex((tabs->currentIndex() + 1) % tabs->count());
          user_->settle();
          checkControls(user_->window);
        }
      }
    }
  }

  void soHasEveryControlOfTheDialogs() {
    turnTo("workspaces", 0);
    for (const char* entry : {"Edit Class, Fields and Notes", "E&xclude Subfolders…",
                              "&Skipped Files and Warnings…", "&Shortcuts", "&About Likeness"}) {
      checkDialog([&] { choose(entry); });
    }
    checkDialog([&] { user_->drop(toPath(folder_.path() + "/labels.csv")); });
  }

  void descriptorsMeasuresAndScoresExplainThemselves() {
    for (const char* name : {"measure", "descriptor", "score", "averaging", "normalization"}) {
      const QList<QComboBox*> pickers = user_->window.findChildren<QComboBox*>(name);
      QVERIFY2(!pickers.isEmpty(), name);
      for (const QComboBox* picker : pickers) {
        for (int i = 0; i < picker->count(); ++i)
          QVERIFY2(picker->itemData(i, Qt::ToolTipRole).isValid(), qPrintable(picker->itemText(i)));
      }
    }
    const QAbstractItemModel& scores = *user_->find<ResultTable>("scores").model();
    QVERIFY(scores.columnCount() > 1);
    for (int column = 1; column < scores.columnCount(); ++column)
      QVERIFY(scores.headerData(column, Qt::Horizontal, Qt::ToolTipRole).isValid());
  }

  void theListOfShortcutsHasEveryActionsKeys() {
    choose("&Shortcuts");
    QStringList listed;
    for (QTreeWidgetItemIterator line(&user_->find<QTreeWidget>("shortcuts")); *line != nullptr; ++line) {
      listed << (*line)->text(1) << (*line)->text(1).split(' ');
    }
    for (const QAction* action : user_->window.findChildren<QAction*>()) {
      QVERIFY2(listed.contains(action->shortcut().toString(QKeySequence::NativeText)),
               qPrintable(action->text()));
    }
    user_->find<QDialog>().reject();
  }

  void numbersFollowTheLocaleOnScreenButNotInExports() {
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    const QScopeGuard restore([&] { QLocale::setDefault(usual); });
    QCOMPARE(ui::withLocalDecimals("rescaled by 1.5, from 2.1.obj"), "rescaled by 1,5, from 2.1.obj");
    auto& scores = user_->find<ResultTable>("scores");
    const QString shown = scores.model()->index(0, 2).data().toString();
    QVERIFY2(shown.contains(',') && !shown.contains('.'), qPrintable(shown));
    scores.parentWidget()->findChild<QAction*>("csv")->trigger();
    const std::filesystem::path file = toPath(folder_.path()).parent_path() / "scores.csv";
    user_->answerDialog(file);
    QVERIFY(toQString(readTextFile(file)).contains(",0."));
  }

  void theDesktopsColoursAreFollowedAsTheyChange() {
    // The virtual display's are light, so this is how a desktop leaves us that was dark until now.
    theme::apply(theme::Scheme::Dark);
    QEvent change(QEvent::ThemeChange);
    QCoreApplication::sendEvent(&user_->window, &change);
    QTRY_VERIFY(!theme::isDark());
  }

  void cleanupTestCase() { user_.reset(); }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
