#include "widgets/ui/tab_order.h"

#include <QLayout>
#include <QWidget>
#include <algorithm>

namespace likeness::ui {
namespace {

QList<QWidget*> laidOutBy(const QLayout* layout) {
  QList<QWidget*> widgets;
  for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
    QLayoutItem* item = layout->itemAt(i);
    item->widget() != nullptr ? widgets << item->widget() : widgets << laidOutBy(item->layout());
  }
  return widgets;
}

/// Those in sight, each before its own parts.
QList<QWidget*> partsOf(const QWidget& whole) {
  const QList<QWidget*> laidOut = laidOutBy(whole.layout());
  QList<QWidget*> children = whole.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
  children.removeIf([](const QWidget* child) { return child->isWindow() || !child->isVisible(); });
  // Splitters and tabs place their children without a layout.
  std::ranges::sort(children, {}, [&](QWidget* child) {
    return std::tuple(laidOut.indexOf(child), child->y(), child->x());
  });
  QList<QWidget*> parts;
  for (QWidget* child : std::as_const(children)) parts << child << partsOf(*child);
  return parts;
}

bool isTabStop(const QWidget* widget) {
  return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
         widget->focusProxy() == nullptr;
}

}  // namespace

QList<QWidget*> tabStops(const QWidget& window) {
  QList<QWidget*> stops = partsOf(window);
  stops.removeIf(std::not_fn(isTabStop));
  return stops;
}

bool tabThrough(QWidget& window, bool forward) {
  QList<QWidget*> parts = partsOf(window);
  if (!forward) std::ranges::reverse(parts);
  std::ranges::rotate(parts, parts.begin() + parts.indexOf(window.focusWidget()) + 1);
  const auto next = std::ranges::find_if(parts, isTabStop);
  if (next == parts.end()) return false;
  (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
  return true;
}

}  // namespace likeness::ui
