#pragma once

#include <QWidget>

namespace likeness {

/// A view that catches up with its inputs only while it can be seen, and once for a burst of changes.
class LazyView : public QWidget {
public:
  using QWidget::QWidget;

  void invalidate();

protected:
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;

private:
  void refreshIfDue();

  bool outdated_ = true;
};

}  // namespace likeness
