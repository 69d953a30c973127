#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

#include "core/library/sample_collection.h"
#include "tests/cli/run_cli.h"
#include "widgets/charts/chart.h"
#include "widgets/charts/result_table.h"
#include "widgets/shell/main_window.h"
#include "widgets/ui/strings.h"

/// Sanitizers and busy machines are slow, and a wait ends as soon as its condition holds.
#define WAIT_FOR(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

namespace likeness::test {

/// Four models of each sample class, in a folder that no library has seen yet.
class StudyFolder {
public:
  static constexpr std::size_t classSize = 4;

  StudyFolder() {
    writeSampleCollection(toPath(path()), {}, classSize * sampleClassCount, {.triangles = 500});
  }

  [[nodiscard]] QString path() const { return root_.filePath("samples"); }

  /// A table of the `evaluate` command. It has a library of its own, so it shares no result with the window.
  [[nodiscard]] QJsonArray evaluate(const QString& table, const QStringList& options) const {
    const CliResult result = runCli(QStringList{"evaluate", path(), "--library", root_.filePath("cli.sqlite"),
                                                "--json", "--tables", table} +
                                    options);
    if (result.status != 0) qWarning() << result.err;
    return result.json()[table].toArray();
  }

private:
  QTemporaryDir root_;
};

/// The real window, worked by mouse and keyboard.
class StudyWindow : public MainWindow {
public:
  explicit StudyWindow(const QString& folder) {
    resize(1280, 720);
    show();
    open(toPath(folder));
  }

  [[nodiscard]] bool isIndexed() { return state().isOpen() && !state().isIndexing(); }

  /// The one in sight, or null.
  template <class Widget>
  [[nodiscard]] Widget* shown(const QString& name = {}) const {
    for (Widget* widget : findChildren<Widget*>(name)) {
      if (widget->isVisible()) return widget;
    }
    return nullptr;
  }

  void click(const QString& button) {
    auto* found = shown<QAbstractButton>(button);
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

  /// The chart in sight, once it has something to show.
  template <class Kind>
  [[nodiscard]] Kind* filled(const QString& name = {}) const {
    Kind* chart = shown<Kind>(name);
    return chart != nullptr && !chart->isEmpty() ? chart : nullptr;
  }

  /// The first column of a table in sight.
  [[nodiscard]] QStringList names(const QString& table) const {
    QStringList all;
    if (const auto* view = shown<ResultTable>(table)) {
      for (const std::vector<Cell>& row : view->table().rows)
        all.append(toQString(std::get<std::string>(row.front())));
    }
    return all;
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

/// Acts once, when the job first reports this stage.
inline void onStage(const Job& job, const QString& stage, const std::function<void()>& act) {
  QObject::connect(&job, &Job::progressed, &job, [stage, pending = act](const QString& reported) mutable {
    if (pending && reported == stage) std::exchange(pending, {})();
  });
}

/// The first of the command line's rows that has all these values.
inline QJsonObject rowWith(const QJsonArray& rows, const QJsonObject& values) {
  for (const auto& row : rows) {
    const QJsonObject object = row.toObject();
    if (std::ranges::all_of(values.keys(), [&](const QString& key) { return object[key] == values[key]; }))
      return object;
  }
  return {};
}

/// What the command line calls a measure that a chart has labelled.
inline QString measureId(const QString& label) {
  return label.toLower().replace("χ²", "chi2");
}

inline QJsonValue jsonOf(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return *number;
  return std::holds_alternative<std::string>(cell) ? QJsonValue(toQString(std::get<std::string>(cell)))
                                                   : QJsonValue();
}

}  // namespace likeness::test
