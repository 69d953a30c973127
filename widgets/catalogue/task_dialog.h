#pragma once

#include <QDialog>

class QBoxLayout;
class QPushButton;

namespace likeness {

class AppState;

/// A dialog about the open collection, with Cancel and one button that does the deed. It goes when it or the
/// collection closes.
class TaskDialog : public QDialog {
  Q_OBJECT

protected:
  TaskDialog(AppState& state, const QString& heading, const QString& deed, QWidget* parent);

  /// Between the heading and the buttons.
  [[nodiscard]] QBoxLayout& body() const { return *body_; }
  /// It calls `accept`.
  [[nodiscard]] QPushButton& deed() const { return *deed_; }
  [[nodiscard]] AppState& state() const { return state_; }

  bool focusNextPrevChild(bool next) override;

private:
  AppState& state_;
  QBoxLayout* body_;
  QPushButton* deed_;
};

/// The main window behind a widget or a menu: a parent for dialogs that outlive a workspace.
QWidget* outermost(QWidget* widget);

}  // namespace likeness
