#pragma once

#include <QTreeWidget>
#include <string>
#include <vector>

namespace likeness {

/// Entries to tick, each a short name with a longer one beside it.
class CheckTree : public QTreeWidget {
public:
  CheckTree(const char* id, const QString& name);

  /// Makes an unticked entry, for the caller to insert.
  static QTreeWidgetItem* newEntry(const QString& name, const QString& longName, const QString& hint);
};

class CheckList : public CheckTree {
  Q_OBJECT

public:
  CheckList(const char* id, const QString& name);

  void offer(const std::string& name, const QString& longName = {}, const QString& hint = {});
  /// Offers any that are new. Does not emit `edited`.
  void setTicked(const std::vector<std::string>& names);
  /// Those that were ticked first come first.
  [[nodiscard]] const std::vector<std::string>& ticked() const { return ticked_; }

Q_SIGNALS:
  void edited();

private:
  std::vector<std::string> ticked_;
};

/// Offers every measure.
CheckList* newMeasureList();

}  // namespace likeness
