#include "widgets/duplicates/duplicates_workspace.h"

#include <QBoxLayout>
#include <QPointer>
#include <QSplitter>
#include <QToolButton>

#include "widgets/catalogue/export_menu.h"
#include "widgets/duplicates/group_panel.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

class Dismissal : public QUndoCommand {
public:
  Dismissal(const QString& name, std::function<void(bool dismissed)> mark)
      : QUndoCommand(name), mark_(std::move(mark)) {}

  void redo() override { mark_(true); }
  void undo() override { mark_(false); }

private:
  std::function<void(bool)> mark_;
};

}  // namespace

DuplicatesWorkspace::DuplicatesWorkspace(AppState& state)
    : state_(state),
      cards_(state.thumbnails()),
      heading_(new ui::ElidedLabel(theme::Type::Heading)),
      grid_(new ThumbnailGrid),
      forget_(ui::linkButton(tr("Bring back those marked “not a duplicate”"))),
      panel_(new GroupPanel(state)) {
  auto* splitter = new QSplitter;
  QWidget* list = makeList();
  splitter->addWidget(list);
  splitter->addWidget(panel_);
  splitter->setChildrenCollapsible(false);
  splitter->setSizes({800, 1200});
  ui::remember(*splitter, "duplicates/columns");
  view_ = new StateView(splitter);
  view_->setObjectName("duplicatesState");
  connect(&job_, &Job::failed, this, [this] { view_->showEmpty({.icon = "copy"}); });
  view_->follow(job_, tr("Looking for duplicates"), [this] { refresh(); });
  ui::column(this)->addWidget(view_);
  setFocusProxy(grid_);

  connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          &DuplicatesWorkspace::showCurrent);
  connect(panel_, &GroupPanel::enlarged, list, &QWidget::setHidden);
  connect(panel_, &GroupPanel::dismissed, this, &DuplicatesWorkspace::dismiss);
  connect(forget_, &QToolButton::clicked, this, &DuplicatesWorkspace::forgetDismissals);
  connect(&state, &AppState::collectionChanged, this, &DuplicatesWorkspace::refresh);
  connect(&state, &AppState::settled, this, &DuplicatesWorkspace::refresh);
  connect(&job_, &Job::cancelled, this, [this] {
    view_->showEmpty({.icon = "copy",
                      .title = tr("The search was cancelled"),
                      .actionName = tr("Look for duplicates"),
                      .action = [this] { refresh(); }});
  });
}

QWidget* DuplicatesWorkspace::makeList() {
  QToolButton* save = ui::toolButton("export", tr("Export this list"));
  save->setObjectName("exportDuplicates");
  save->setMenu(new ExportMenu(state_, [this] { return exportable(); }, this));
  save->setPopupMode(QToolButton::InstantPopup);
  QBoxLayout* title = ui::row();
  title->addWidget(heading_, 1);
  title->addWidget(save);

  grid_->setObjectName("duplicateGroups");
  grid_->setAccessibleName(tr("Groups of duplicates"));
  grid_->setModel(&cards_);
  grid_->setSelectionMode(QAbstractItemView::SingleSelection);
  grid_->setCardWidth(112);
  forget_->setObjectName("forgetDismissals");
  QLabel* note = ui::note(
      tr("The same geometry, even if moved, rescaled, mirrored or decimated. No file is ever deleted."));
  note->setToolTip(ui::plainToolTip(toQString(copyTolerance())));

  auto* list = new QWidget;
  QBoxLayout* layout = ui::column(list, theme::margin);
  layout->addLayout(title);
  layout->addWidget(note);
  layout->addWidget(grid_, 1);
  layout->addWidget(forget_, 0, Qt::AlignLeft);
  return list;
}

void DuplicatesWorkspace::arrive(const QVariant& detail) {
  select(detail.value<ModelId>());
}

void DuplicatesWorkspace::showEvent(QShowEvent* /*event*/) {
  if (stale_) refresh();
}

void DuplicatesWorkspace::refresh() {
  stale_ = !isVisible();
  if (stale_) return;
  if (state_.isIndexing()) {
    view_->showEmpty({.icon = "copy",
                      .title = tr("Indexing"),
                      .text = tr("Duplicates are sought once every model has been read.")});
    return;
  }
  if (review_.groups.empty()) {
    view_->showEmpty(
        {.icon = "copy",
         .title = tr("Looking for duplicates"),
         .text =
             tr("Models that look alike are being laid over each other. You can work elsewhere meanwhile.")});
  }
  job_.start([library = state_.library(), collection = state_.collection()](
                 const JobContext& job) { return reviewDuplicates(library, *collection, job); },
             [this, collection = state_.collection()](DuplicateReview review) {
               present(collection, std::move(review));
             });
}

void DuplicatesWorkspace::present(const std::shared_ptr<const Collection>& collection,
                                  DuplicateReview review) {
  const ModelId wanted = selected_;
  const int position = grid_->currentIndex().row();
  grid_->selectionModel()->clear();
  review_ = std::move(review);
  std::vector<Card> cards;
  cards.reserve(review_.groups.size());
  for (const DuplicateGroup& group : review_.groups) {
    cards.push_back({.row = group.original, .caption = tr("%L1 files").arg(group.copies.size() + 1)});
  }
  cards_.setCards(collection, std::move(cards));

  const int count = cards_.rowCount();
  if (count == 0) {
    EmptyState empty{.icon = "check", .title = tr("No duplicates"), .text = toQString(copyTolerance())};
    if (review_.dismissedPairs > 0) {
      empty.actionName = forget_->text();
      empty.action = [this] { forgetDismissals(); };
    }
    view_->showEmpty(empty);
    return;
  }
  heading_->setText(count == 1 ? tr("1 group of duplicates") : tr("%L1 groups of duplicates").arg(count));
  forget_->setVisible(review_.dismissedPairs > 0);
  view_->showContent();
  select(wanted);
  // When a group has been dismissed, the next one takes its place.
  if (!grid_->currentIndex().isValid())
    grid_->setCurrentIndex(cards_.index(std::clamp(position, 0, count - 1)));
}

void DuplicatesWorkspace::select(ModelId model) {
  selected_ = model;
  for (int i = 0; i < cards_.rowCount(); ++i) {
    for (const std::size_t row : review_.groups[i].rows()) {
      if (cards_.collection()->model(row).id == model) grid_->setCurrentIndex(cards_.index(i));
    }
  }
}

void DuplicatesWorkspace::showCurrent() {
  const QModelIndex current = grid_->currentIndex();
  if (!current.isValid()) return;
  selected_ = cards_.model(current).id;
  panel_->showGroup(cards_.collection(), review_.groups[current.row()]);
  if (isVisible()) state_.navigation().amend(QVariant::fromValue(selected_));
}

void DuplicatesWorkspace::dismiss(ModelId model, const std::vector<ModelId>& others) {
  const Collection& collection = *cards_.collection();
  const QString name = toQString(collection.model(*collection.rowOfId(model)).name);
  // The step may outlive the workspace, and even the collection.
  const auto mark = [self = QPointer(this), model, others](bool dismissed) {
    if (!self) return;
    self->state_.change(
        [=](Library& library) {
          dismissed ? markNotDuplicate(library, model, others) : unmarkNotDuplicate(library, model, others);
        },
        self, [self] { self->refresh(); });
  };
  state_.undoStack().push(new Dismissal(tr("Not a Duplicate"), mark));
  state_.notify({.text = tr("%1 is marked “not a duplicate”. Undo takes that back.").arg(name)});
}

void DuplicatesWorkspace::forgetDismissals() {
  state_.change(unmarkAllNotDuplicates, this, [this] { refresh(); });
}

ExportableList DuplicatesWorkspace::exportable() const {
  const std::shared_ptr<const Collection>& collection = cards_.collection();
  std::vector<Card> cards;
  for (int number = 0; const DuplicateGroup& group : review_.groups) {
    cards.push_back({.row = group.original, .rank = ++number, .caption = tr("The first of its group")});
    for (const Copy& copy : group.copies) {
      cards.push_back({.row = copy.rows.second,
                       .rank = number,
                       .caption = ui::withLocalDecimals(differenceText(*collection, group, copy))});
    }
  }
  return {{tr("Duplicates"), tr("The number on each picture is that of its group."), collection,
           std::move(cards)},
          [collection, groups = review_.groups] { return duplicatesTable(*collection, groups); }};
}

}  // namespace likeness
