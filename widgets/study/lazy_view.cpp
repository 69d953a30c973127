#include "widgets/study/lazy_view.h"

#include <utility>

namespace likeness {

void LazyView::invalidate() {
  outdated_ = true;
  QMetaObject::invokeMethod(this, &LazyView::refreshIfDue, Qt::QueuedConnection);
}

void LazyView::showEvent(QShowEvent* /*event*/) {
  if (outdated_) invalidate();
}

void LazyView::refreshIfDue() {
  if (isVisible() && std::exchange(outdated_, false)) refresh();
}

}  // namespace likeness
