#pragma once

#include <QVariant>
#include <QWidget>

namespace likeness {

/// One tab of the window, listed in widgets/shell/workspaces.cpp and constructed from an `AppState&`.
///
/// It is made when it is first shown and destroyed before its collection closes, so the state's library and
/// collection are always there for it, and are always the same folder's.
class Workspace : public QWidget {
public:
  using QWidget::QWidget;

  /// Shows a place that it recorded earlier, or that another workspace sends the user to.
  virtual void arrive(const QVariant& detail) = 0;
};

}  // namespace likeness
