#include "widgets/explore/facet_list.h"

#include <QHeaderView>
#include <QMouseEvent>

#include "core/library/names.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

enum FacetColumn { FacetName, FacetCount };

constexpr int mostRowsInSight = 7;

}  // namespace

FacetList::FacetList(const Facet& facet) : facet_(facet) {
  setObjectName(toQString(facet.field));
  setAccessibleName(objectName());
  setProperty("kind", "plain");
  setColumnCount(2);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setSelectionMode(NoSelection);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(FacetName, QHeaderView::Stretch);

  connect(this, &QTreeWidget::itemChanged, this, &FacetList::readTicks);
}

void FacetList::showFacet(const Facet& facet) {
  facet_ = facet;
  list();
}

void FacetList::takeFrom(Filter& filter) {
  ticked_.clear();
  const auto own =
      std::ranges::find_if(filter, [&](const Condition& each) { return picksValuesOf(each, facet_.field); });
  if (own != filter.end()) {
    ticked_ = own->values;
    filter.erase(own);
  }
  list();
}

Filter FacetList::conditions() const {
  return ticked_.empty() ? Filter() : Filter{{Condition::Test::Equals, facet_.field, ticked_}};
}

void FacetList::mouseReleaseEvent(QMouseEvent* event) {
  // The whole row ticks, not only its box.
  QTreeWidgetItem* item = itemAt(event->position().toPoint());
  const Qt::CheckState before = item != nullptr ? item->checkState(FacetName) : Qt::Unchecked;
  QTreeWidget::mouseReleaseEvent(event);
  if (item != nullptr && item == currentItem() && event->button() == Qt::LeftButton) {
    item->setCheckState(FacetName, before == Qt::Checked ? Qt::Unchecked : Qt::Checked);
  }
}

void FacetList::list() {
  std::map<std::string, std::string> unlisted;
  for (const std::string& value : ticked_) unlisted.emplace(folded(value), value);
  std::vector<std::pair<FacetValue, bool>> lines;
  lines.reserve(facet_.values.size() + unlisted.size());
  for (const FacetValue& each : facet_.values)
    lines.emplace_back(each, unlisted.erase(folded(each.value)) > 0);
  // A ticked value that no model has any longer stays, so that it can be unticked.
  for (const auto& [plain, value] : unlisted) lines.emplace_back(FacetValue{value}, true);

  const QSignalBlocker quiet(this);
  const int count = static_cast<int>(lines.size());
  while (topLevelItemCount() > count) delete topLevelItem(count);
  while (topLevelItemCount() < count) addTopLevelItem(new QTreeWidgetItem);
  for (int i = 0; i < count; ++i) {
    const auto& [each, ticked] = lines[i];
    QTreeWidgetItem& item = *topLevelItem(i);
    item.setText(FacetName, each.value.empty() ? tr("Not given") : toQString(each.value).simplified());
    item.setData(FacetName, Qt::UserRole, toQString(each.value));
    item.setToolTip(FacetName, ui::plainToolTip(item.text(FacetName)));
    item.setCheckState(FacetName, ticked ? Qt::Checked : Qt::Unchecked);
    item.setText(FacetCount, QLocale().toString(qulonglong{each.count}));
    item.setTextAlignment(FacetCount, Qt::AlignRight | Qt::AlignVCenter);
    item.setFont(FacetCount, theme::font(theme::Type::Small));
  }
  ui::fitCountColumn(*this, facet_.total);
  setFixedHeight(std::min(count, mostRowsInSight) * sizeHintForRow(0) + 2 * frameWidth());
}

void FacetList::readTicks() {
  ticked_.clear();
  for (int i = 0; i < topLevelItemCount(); ++i) {
    const QTreeWidgetItem& item = *topLevelItem(i);
    if (item.checkState(FacetName) == Qt::Checked)
      ticked_.push_back(item.data(FacetName, Qt::UserRole).toString().toStdString());
  }
  Q_EMIT edited();
}

}  // namespace likeness
