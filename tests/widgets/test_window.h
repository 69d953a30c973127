#pragma once

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include "widgets/shell/main_window.h"

namespace likeness::test {

/// The real window at its smallest supported size, with a user's eyes and mouse.
class TestWindow : public MainWindow {
public:
  TestWindow() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    resize(1280, 720);
    showNormal();
  }

  /// The one in sight, or null.
  template <class Widget>
  [[nodiscard]] Widget* shown(const QString& name = {}) const {
    for (Widget* widget : findChildren<Widget*>(name)) {
      if (widget->isVisible()) return widget;
    }
    return nullptr;
  }

  void click(const QString& button) {
    auto* found = shown<QWidget>(button);
    QVERIFY2(found != nullptr, qPrintable(button));
    click(*found, found->rect().center());
  }

  void click(QWidget& widget, const QPointF& at, Qt::KeyboardModifiers modifiers = {}) {
    ++clicks;
    auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
    QTest::mouseClick(area != nullptr ? area->viewport() : &widget, Qt::LeftButton, modifiers, at.toPoint());
  }

  void clickTab(const QString& title) {
    for (QTabBar* bar : findChildren<QTabBar*>()) {
      for (int i = 0; i < bar->count(); ++i) {
        if (!bar->isVisible() || !bar->tabText(i).startsWith(title)) continue;
        click(*bar, bar->tabRect(i).center());
        return;
      }
    }
    QFAIL(qPrintable("No tab " + title));
  }

  /// Picks the first entry that starts with `text`, as the user would.
  void pick(const QString& picker, const QString& text) const {
    auto* box = shown<QComboBox>(picker);
    QVERIFY2(box != nullptr, qPrintable(picker));
    const int index = box->findText(text, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(text));
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    Q_EMIT box->textActivated(box->itemText(index));
  }

  /// Whether a label or a banner in sight has this in it.
  [[nodiscard]] bool says(const QString& text) const {
    return std::ranges::any_of(findChildren<QLabel*>(), [&](const QLabel* label) {
      return label->isVisible() && label->text().contains(text);
    });
  }

  void pressButtonNamed(const QString& text) {
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
      if (!button->isVisible() || !button->text().startsWith(text)) continue;
      click(*button, button->rect().center());
      return;
    }
    QFAIL(qPrintable("No button " + text));
  }

  int clicks = 0;
};

}  // namespace likeness::test
