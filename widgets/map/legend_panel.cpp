#include "widgets/map/legend_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTreeWidget>
#include <cmath>

#include "widgets/map/markers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr int markerSize = 13;

}  // namespace

LegendPanel::LegendPanel(QWidget* parent)
    : QWidget(parent),
      box_(ui::comboBox(tr("Colour by"), 12)),
      detailRow_(new QWidget),
      detail_(new QSlider(Qt::Horizontal)),
      list_(new QTreeWidget) {
  box_->setObjectName("colourBy");
  detail_->setObjectName("groupDetail");
  detail_->setAccessibleName(tr("Number of groups"));
  detail_->setRange(-4, 4);
  detail_->setPageStep(1);
  QBoxLayout* slider = ui::row(detailRow_);
  slider->addWidget(ui::label(tr("Fewer"), theme::Type::Small));
  slider->addWidget(detail_, 1);
  slider->addWidget(ui::label(tr("More"), theme::Type::Small));
  detailRow_->hide();

  list_->setObjectName("legend");
  list_->setAccessibleName(tr("Legend"));
  list_->setProperty("kind", "plain");
  list_->setColumnCount(2);
  list_->setHeaderHidden(true);
  list_->setRootIsDecorated(false);
  list_->setTextElideMode(Qt::ElideMiddle);
  list_->setUniformRowHeights(true);
  list_->setIconSize({markerSize, markerSize});
  list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  list_->header()->setStretchLastSection(false);
  list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

  QFrame* panel = ui::panel();
  ui::column(this)->addWidget(panel);
  QBoxLayout* layout = ui::column(panel, 12);
  layout->addWidget(ui::label(tr("Colour by"), theme::Type::Section));
  layout->addWidget(box_);
  layout->addWidget(detailRow_);
  layout->addWidget(list_, 1);
  setMinimumWidth(170);

  connect(box_, &QComboBox::activated, this, &LegendPanel::choose);
  connect(detail_, &QSlider::valueChanged, this, &LegendPanel::choose);
  connect(list_, &QTreeWidget::itemSelectionChanged, this, &LegendPanel::pick);
}

void LegendPanel::setAtlas(std::shared_ptr<const Atlas> atlas) {
  const QScopedValueRollback quiet(syncing_, true);
  atlas_ = std::move(atlas);
  listChoices();
  detailRow_->setVisible(atlas_->choice.field.empty());

  // Items are reused, so that the list stays scrolled where it is after an edit.
  const int count = static_cast<int>(atlas_->categories.size());
  while (list_->topLevelItemCount() > count) delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
  for (int index = 0; index < count; ++index) {
    const MapCategory& category = atlas_->categories[index];
    QTreeWidgetItem* item =
        index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
    item->setText(0, category.name);
    item->setToolTip(0, ui::plainToolTip(category.name));
    item->setText(1, locale().toString(qulonglong{category.rows.size()}));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  }
  drawMarkers();
}

void LegendPanel::listChoices() {
  box_->clear();
  choices_.clear();
  const auto offer = [this](const QString& name, const std::string& field, std::size_t level = 0) {
    box_->addItem(name);
    choices_.push_back({field, level});
    if (field == atlas_->choice.field && level == atlas_->choice.level)
      box_->setCurrentIndex(box_->count() - 1);
  };
  offer(tr("Class"), "class");
  for (std::size_t level = 1; level < atlas_->classDepth; ++level)
    offer(tr("Class, level %1").arg(level), "class", level);
  offer(tr("Suggested group"), {});
  for (const std::string& field : atlas_->collection->info().fieldNames) offer(toQString(field), field);
  for (const auto& [name, field] : {std::pair(tr("Folder"), "folder"), {tr("Height"), "height"}}) {
    const auto sameName = [wanted = QString(field)](const ColourChoice& each) {
      return toQString(each.field).toLower() == wanted;
    };
    if (std::ranges::none_of(choices_, sameName)) offer(name, field);
  }
}

void LegendPanel::drawMarkers() {
  const ChartStyle style = ChartStyle::forScreen(*this);
  for (int index = 0; index < list_->topLevelItemCount(); ++index) {
    const QPixmap marker = markerOf(*atlas_, index, style, markerSize, devicePixelRatio());
    QIcon icon(marker);
    icon.addPixmap(marker, QIcon::Selected);
    list_->topLevelItem(index)->setIcon(0, icon);
    list_->topLevelItem(index)->setForeground(1, theme::colour(theme::Role::MutedText));
  }
}

void LegendPanel::changeEvent(QEvent* event) {
  if (atlas_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange))
    drawMarkers();
}

void LegendPanel::showSelection(std::span<const std::size_t> rows) {
  if (syncing_) return;
  const QScopedValueRollback quiet(syncing_, true);
  std::vector<std::size_t> counts(atlas_->categories.size());
  for (const std::size_t row : rows) ++counts[atlas_->categoryOf[row]];
  for (int index = 0; index < list_->topLevelItemCount(); ++index)
    list_->topLevelItem(index)->setSelected(counts[index] == atlas_->categories[index].rows.size());
}

void LegendPanel::choose() {
  if (choices_.empty()) return;
  ColourChoice choice = choices_[box_->currentIndex()];
  choice.detail = std::exp2(detail_->value() * 0.75F);
  Q_EMIT chosen(choice);
}

void LegendPanel::pick() {
  if (syncing_) return;
  const QScopedValueRollback quiet(syncing_, true);
  std::vector<std::size_t> rows;
  for (const QModelIndex& index : list_->selectionModel()->selectedRows())
    std::ranges::copy(atlas_->categories[index.row()].rows, std::back_inserter(rows));
  Q_EMIT picked(rows);
}

}  // namespace likeness
