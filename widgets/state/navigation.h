#pragma once

#include <QHash>
#include <QList>
#include <QObject>
#include <QVariant>

namespace likeness {

/// Somewhere that Back and Forward can return to.
struct Place {
  /// The id that the shell gives a workspace, such as "explore".
  QString workspace;
  /// Whatever the workspace needs in order to show it again. Null is the workspace's beginning.
  QVariant detail = {};
};

/// The way that the user has come, across workspaces.
class Navigation : public QObject {
  Q_OBJECT

public:
  /// Takes the user to a place: its workspace comes to the front and is told to `arrive` there.
  void go(const Place& place);

  /// Brings a workspace to the front as the user left it.
  void switchTo(const QString& workspace);

  /// Notes a step that the front workspace has taken by itself.
  void record(const QVariant& detail);

  /// Notes a change too small to be a step, such as a selection.
  void amend(const QVariant& detail);

  void back();
  void forward();
  [[nodiscard]] bool canGoBack() const { return current_ > 0; }
  [[nodiscard]] bool canGoForward() const { return current_ + 1 < places_.size(); }
  [[nodiscard]] Place current() const { return places_.value(current_); }

  /// Forgets everything, as when another collection opens.
  void clear();

Q_SIGNALS:
  /// For the shell: the place must be shown.
  void arrived(const likeness::Place& place);
  /// Also follows `arrived`.
  void moved();

private:
  void push(const Place& place);
  void arrive();

  QList<Place> places_;
  qsizetype current_ = -1;
  QHash<QString, QVariant> lastDetails_;
};

}  // namespace likeness
