#pragma once

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

#include "tests/widgets/test_window.h"
#include "widgets/state/card_model.h"
#include "widgets/ui/strings.h"

namespace likeness::test {

/// Works the window as a patient user would, who waits for its jobs after each step. Each item model of ours
/// in it is under QAbstractItemModelTester.
class WindowDriver : public QObject {
public:
  WindowDriver() {
    qApp->installEventFilter(this);
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
  }

  /// The first that is in sight, or else the first. It must exist.
  template <class Part>
  [[nodiscard]] Part& find(const QString& name = {}) const {
    if constexpr (std::is_base_of_v<QWidget, Part>) {
      if (Part* seen = window.shown<Part>(name)) return *seen;
    }
    const QList<Part*> parts = window.findChildren<Part*>(name);
    if (parts.isEmpty())
      qFatal("The window has no %s %s", Part::staticMetaObject.className(), qPrintable(name));
    return *parts.front();
  }

  /// Until no job has anything left to do or to say.
  void settle() {
    for (int quietRounds = 0; quietRounds < 3;
         quietRounds = std::exchange(heardAJob_, false) ? 0 : quietRounds + 1) {
      watchModels();
      Job::waitForAll();
      QTest::qWait(5);
    }
  }

  void drop(const std::filesystem::path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQString(path.string()))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &drop);
  }

  void click(const QString& button) {
    window.click(button);
    settle();
  }

  void click(QAbstractItemView& view, const QModelIndex& index) {
    QVERIFY(index.isValid());
    view.scrollTo(index);
    window.click(view, view.visualRect(index).center());
    settle();
  }

  void press(const QKeySequence& keys) {
    QTest::keySequence(window.focusWidget() != nullptr ? window.focusWidget() : &window, keys);
    settle();
  }

  /// Types a path into the file dialog that is open, and accepts it.
  void answerDialog(const std::filesystem::path& path) {
    QDialog& dialog = find<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQString(path.string()));
    dialog.accept();
    window.activateWindow();
    settle();
  }

  /// Explore's grid.
  [[nodiscard]] QAbstractItemView& grid() const { return find<QAbstractItemView>("results"); }
  [[nodiscard]] CardModel& cards() const { return *qobject_cast<CardModel*>(grid().model()); }

  TestWindow window;

protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::User && qobject_cast<Job*>(watched) != nullptr) heardAJob_ = true;
    return false;
  }

private:
  void watchModels() const {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
      QAbstractItemModel* model = view->model();
      const bool ours = model != nullptr && QByteArray(typeid(*model).name()).contains("likeness");
      if (ours && model->findChild<QAbstractItemModelTester*>() == nullptr)
        new QAbstractItemModelTester(model, model);
    }
  }

  bool heardAJob_ = false;
};

}  // namespace likeness::test
