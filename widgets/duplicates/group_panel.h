#pragma once

#include <QWidget>

#include "core/library/duplicate_review.h"

class QTreeWidget;

namespace likeness {

class AppState;
class PairView;

/// One group of duplicates: its files, how they differ, and the chosen copy beside its original.
class GroupPanel : public QWidget {
  Q_OBJECT

public:
  explicit GroupPanel(AppState& state, QWidget* parent = nullptr);

  void showGroup(std::shared_ptr<const Collection> collection, DuplicateGroup group);

Q_SIGNALS:
  /// While it is, the 3-D view asks for all the room.
  void enlarged(bool on);
  void dismissed(likeness::ModelId model, const std::vector<likeness::ModelId>& others);

private:
  /// The model on the chosen line.
  [[nodiscard]] std::size_t chosenRow() const;
  void showChosen();
  void dismissChosen();

  std::shared_ptr<const Collection> collection_;
  DuplicateGroup group_;
  QTreeWidget* files_;
  PairView* pair_;
};

}  // namespace likeness
