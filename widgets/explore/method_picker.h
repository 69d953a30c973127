#pragma once

#include <QWidget>

#include "core/retrieval/method.h"

class QComboBox;
class QLineEdit;

namespace likeness {

class AppState;

/// Chooses the default method, a saved one, any descriptor under any measure, or one that is typed.
class MethodPicker : public QWidget {
  Q_OBJECT

public:
  explicit MethodPicker(AppState& state, QWidget* parent = nullptr);

  void setMethod(const Method& method);

Q_SIGNALS:
  void picked(const likeness::Method& method);
  /// What was typed is no method.
  void refused(const QString& reason);

private:
  void listMethods();
  void showControls();
  void pick();

  AppState& state_;
  Method method_ = defaultMethod();
  QComboBox* methods_;
  QComboBox* measures_;
  QLineEdit* formula_;
};

}  // namespace likeness
