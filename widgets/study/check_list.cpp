#include "widgets/study/check_list.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <algorithm>

#include "core/measures/measure.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

class MutedDelegate final : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;

protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    option->font = theme::font(theme::Type::Small);
    option->palette.setColor(QPalette::Text, theme::colour(theme::Role::MutedText));
  }
};

/// The style's own hint leaves the longest name a few pixels short.
class RoomyDelegate final : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::tight, 0);
  }
};

}  // namespace

CheckTree::CheckTree(const char* id, const QString& name) {
  setObjectName(id);
  setAccessibleName(name);
  setProperty("kind", "plain");
  setColumnCount(2);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setIndentation(theme::gap + theme::tight);
  setUniformRowHeights(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setItemDelegateForColumn(0, new RoomyDelegate(this));
  setItemDelegateForColumn(1, new MutedDelegate(this));
  header()->setMinimumSectionSize(0);
  header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

QTreeWidgetItem* CheckTree::newEntry(const QString& name, const QString& longName, const QString& hint) {
  auto* entry = new QTreeWidgetItem({name, longName});
  for (const int column : {0, 1}) entry->setToolTip(column, ui::plainToolTip(hint.isEmpty() ? name : hint));
  entry->setCheckState(0, Qt::Unchecked);
  return entry;
}

CheckList::CheckList(const char* id, const QString& name) : CheckTree(id, name) {
  connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* entry) {
    const std::string changed = entry->text(0).toStdString();
    std::erase(ticked_, changed);
    if (entry->checkState(0) == Qt::Checked) ticked_.push_back(changed);
    Q_EMIT edited();
  });
}

void CheckList::offer(const std::string& name, const QString& longName, const QString& hint) {
  const QSignalBlocker quiet(this);
  if (!findItems(toQString(name), Qt::MatchExactly).isEmpty()) return;
  QTreeWidgetItem* entry = newEntry(toQString(name), longName, hint);
  addTopLevelItem(entry);
  entry->setFirstColumnSpanned(longName.isEmpty());
}

void CheckList::setTicked(const std::vector<std::string>& names) {
  const QSignalBlocker quiet(this);
  ticked_ = names;
  for (const std::string& name : names) offer(name);
  for (int i = 0; i < topLevelItemCount(); ++i) {
    QTreeWidgetItem& entry = *topLevelItem(i);
    entry.setCheckState(
        0, std::ranges::count(names, entry.text(0).toStdString()) > 0 ? Qt::Checked : Qt::Unchecked);
  }
}

CheckList* newMeasureList() {
  auto* list = new CheckList("measures", QObject::tr("Measures"));
  for (const Measure& measure : measures())
    list->offer(measure.id, toQString(measure.name), measureHint(measure.id));
  return list;
}

}  // namespace likeness
