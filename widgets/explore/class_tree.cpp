#include "widgets/explore/class_tree.h"

#include <QHeaderView>

#include "core/base/labels.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

enum ClassColumn { Name, Count };

QTreeWidgetItem* newClassItem(const QString& name) {
  auto* item = new QTreeWidgetItem({name});
  item->setToolTip(Name, ui::plainToolTip(name));
  item->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
  item->setFont(Count, theme::font(theme::Type::Small));
  return item;
}

}  // namespace

ClassTree::ClassTree(QWidget* parent) : QTreeWidget(parent) {
  setProperty("kind", "plain");
  setAccessibleName(tr("Classes"));
  setColumnCount(2);
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setIndentation(14);
  setSelectionMode(ExtendedSelection);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(Name, QHeaderView::Stretch);

  rebuild({});
  connect(this, &QTreeWidget::itemSelectionChanged, this, &ClassTree::readSelection);
}

void ClassTree::setClasses(const std::vector<FacetValue>& classes, std::size_t total) {
  const auto known = [this](const FacetValue& each) { return items_.contains(each.value); };
  if (classes.size() != items_.size() || !std::ranges::all_of(classes, known)) rebuild(classes);
  ui::fitCountColumn(*this, total);
  // One repaint serves for thousands of counts.
  const QSignalBlocker quiet(model());
  all_->setText(Count, locale().toString(qulonglong{total}));
  for (const FacetValue& each : classes)
    items_[each.value]->setText(Count, locale().toString(qulonglong{each.count}));
  viewport()->update();
}

void ClassTree::setPicked(std::vector<std::string> labels) {
  const QSignalBlocker quiet(this);
  picked_ = std::move(labels);
  all_->setSelected(picked_.empty());
  for (const auto& [label, item] : items_) {
    if (const bool wanted = std::ranges::count(picked_, label) > 0; wanted != item->isSelected())
      item->setSelected(wanted);
  }
}

void ClassTree::rebuild(const std::vector<FacetValue>& classes) {
  const QSignalBlocker quiet(this);
  clear();
  items_.clear();
  setRootIsDecorated(false);
  all_ = newClassItem(tr("All classes"));
  QList<QTreeWidgetItem*> roots{all_};
  for (const FacetValue& each : classes) {
    const std::size_t split = each.value.rfind(labelSeparator);
    const auto above = split == std::string::npos ? items_.end() : items_.find(each.value.substr(0, split));
    if (above != items_.end()) setRootIsDecorated(true);
    const QString name = each.value.empty() ? tr("No class") : toQString(leafOf(each.value));
    QTreeWidgetItem* item = newClassItem(name);
    above == items_.end() ? roots.append(item) : above->second->addChild(item);
    items_[each.value] = item;
  }
  addTopLevelItems(roots);
  setPicked(picked_);
}

void ClassTree::readSelection() {
  std::vector<std::string> labels;
  for (const auto& [label, item] : items_) {
    if (item->isSelected()) labels.push_back(label);
  }
  if (currentItem() == all_ && all_->isSelected()) labels.clear();
  const bool changed = labels != picked_;
  setPicked(std::move(labels));
  if (changed) Q_EMIT pickedChanged();
}

}  // namespace likeness
