#pragma once

#include <QWidget>

class QAbstractButton;

namespace likeness {

/// A heading that folds its content away.
class FilterSection : public QWidget {
public:
  FilterSection(const QString& title, QWidget* content);

  void setOpen(bool open);
  /// Marks the heading, so that a folded section is seen to narrow the list.
  void setInUse(bool inUse);

private:
  QAbstractButton* heading_;
};

}  // namespace likeness
