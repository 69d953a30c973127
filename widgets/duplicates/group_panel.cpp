#include "widgets/duplicates/group_panel.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>
#include <QUrl>

#include "widgets/overlay/pair_view.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/strings.h"

namespace likeness {

GroupPanel::GroupPanel(AppState& state, QWidget* parent)
    : QWidget(parent), files_(new QTreeWidget), pair_(new PairView) {
  files_->setObjectName("duplicateFiles");
  files_->setAccessibleName(tr("Files of the group"));
  files_->setHeaderLabels({tr("File"), tr("Triangles"), tr("How it differs")});
  files_->setRootIsDecorated(false);
  files_->setTextElideMode(Qt::ElideMiddle);
  ui::wrapRows(*files_);
  files_->header()->resizeSection(0, 240);
  files_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  connect(files_, &QTreeWidget::currentItemChanged, this, &GroupPanel::showChosen);

  auto* dismiss = new QPushButton(theme::icon("close"), tr("Not a duplicate"));
  dismiss->setObjectName("notDuplicate");
  dismiss->setToolTip(tr("Take the chosen file out of this group, and remember that"));
  connect(dismiss, &QPushButton::clicked, this, &GroupPanel::dismissChosen);
  auto* similar = new QPushButton(theme::icon("search"), tr("Find similar"));
  connect(similar, &QPushButton::clicked, this, [this, &state] {
    state.navigation().go(ExplorePlace::similarTo(collection_->model(chosenRow()).id));
  });
  auto* reveal = new QPushButton(theme::icon("folder"), tr("Show in folder"));
  connect(reveal, &QPushButton::clicked, this, [this] {
    QDesktopServices::openUrl(
        QUrl::fromLocalFile(toQString(collection_->fileOf(chosenRow()).parent_path().string())));
  });

  QBoxLayout* buttons = ui::row();
  for (QPushButton* button : {dismiss, similar, reveal}) buttons->addWidget(button);
  buttons->addStretch(1);
  auto* list = new QWidget;
  QBoxLayout* listLayout = ui::column(list, theme::margin);
  listLayout->addWidget(files_, 1);
  listLayout->addLayout(buttons);

  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->addWidget(pair_);
  splitter->addWidget(list);
  splitter->setChildrenCollapsible(false);
  splitter->setSizes({1400, 600});
  ui::remember(*splitter, "duplicates/group");
  ui::column(this)->addWidget(splitter);
  connect(pair_, &PairView::enlarged, list, &QWidget::setHidden);
  connect(pair_, &PairView::enlarged, this, &GroupPanel::enlarged);
}

void GroupPanel::showGroup(std::shared_ptr<const Collection> collection, DuplicateGroup group) {
  const int line = group.rows() == group_.rows() ? files_->currentIndex().row() : 1;
  files_->clear();
  collection_ = std::move(collection);
  group_ = std::move(group);

  const auto add = [&](std::size_t row, const QString& difference) {
    const Model& model = collection_->model(row);
    const QString triangles =
        model.summary ? locale().toString(qulonglong{model.summary->triangles}) : QString();
    auto* item = new QTreeWidgetItem(files_, {toQString(model.path), triangles, difference});
    for (const int column : {0, 2}) item->setToolTip(column, ui::plainToolTip(item->text(column)));
  };
  add(group_.original, "—");
  for (const Copy& copy : group_.copies)
    add(copy.rows.second, ui::withLocalDecimals(differenceText(*collection_, group_, copy)));
  files_->setCurrentItem(files_->topLevelItem(std::max(line, 0)));
}

std::size_t GroupPanel::chosenRow() const {
  return group_.rows()[std::max(files_->currentIndex().row(), 0)];
}

void GroupPanel::showChosen() {
  if (files_->currentItem() == nullptr) return;
  const Copy& copy = group_.copies[std::max(files_->currentIndex().row(), 1) - 1];
  pair_->setMirroring(copy.difference.mirrored ? Mirroring::Allowed : Mirroring::Forbidden);
  pair_->showExhibits(exhibitOf(*collection_, copy.rows.first), exhibitOf(*collection_, copy.rows.second));
}

void GroupPanel::dismissChosen() {
  const std::size_t chosen = chosenRow();
  std::vector<ModelId> others;
  for (const std::size_t row : group_.rows()) {
    if (row != chosen) others.push_back(collection_->model(row).id);
  }
  Q_EMIT dismissed(collection_->model(chosen).id, others);
}

}  // namespace likeness
