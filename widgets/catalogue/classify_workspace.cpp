#include "widgets/catalogue/classify_workspace.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include "core/library/catalogue.h"
#include "core/library/curation.h"
#include "widgets/catalogue/export_menu.h"
#include "widgets/catalogue/proposal_model.h"
#include "widgets/catalogue/suggestions_view.h"
#include "widgets/render/compare_view.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

std::size_t unlabelledIn(const Collection& collection) {
  return std::ranges::count_if(collection.models(), &std::string::empty, &Model::label);
}

Table tableOf(const Collection& collection, const std::vector<Proposal>& proposals) {
  std::vector<std::size_t> rows(proposals.size());
  std::ranges::transform(proposals, rows.begin(), &Proposal::row);
  Table table = modelTable(collection, rows);
  constexpr int afterClass = 2;
  table.columns.insert(table.columns.begin() + afterClass, {Column{"suggested class"}, Column{"confidence"}});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Suggestion& suggestion = proposals[i].suggestion;
    table.rows[i].insert(table.rows[i].begin() + afterClass,
                         {Cell(suggestion.label), Cell(qRound(1000 * suggestion.confidence) / 1000.0)});
  }
  return table;
}

}  // namespace

ClassifyWorkspace::ClassifyWorkspace(AppState& state, QWidget* parent)
    : Workspace(parent),
      state_(state),
      tabs_(new QTabBar),
      explanation_(ui::note({})),
      acceptSelected_(new QPushButton(tr("Accept selected"))),
      acceptConfident_(ui::primaryButton({}, "check")),
      cards_(new ProposalModel(state.thumbnails(), this)),
      grid_(new ThumbnailGrid),
      view_(new StateView(grid_)),
      compare_(new CompareView),
      suggestions_(new SuggestionsView(state)) {
  auto* splitter = new QSplitter;
  splitter->addWidget(makeList());
  splitter->addWidget(makeEvidence());
  splitter->setChildrenCollapsible(false);
  splitter->setSizes({1500, 1000});
  ui::remember(*splitter, "classify/columns");
  ui::column(this)->addWidget(splitter);
  setFocusProxy(grid_);
  offerActions();

  view_->follow(job_, tr("Suggesting classes"), [this] { request(); });
  connect(&job_, &Job::failed, this, [this] { requested_.reset(); });
  connect(&state, &AppState::collectionChanged, this, &ClassifyWorkspace::request);
  connect(tabs_, &QTabBar::currentChanged, this, [this](int list) {
    state_.navigation().amend(list);
    grid_->selectionModel()->clear();
    showList();
  });
  connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          &ClassifyWorkspace::showCurrent);
  connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ClassifyWorkspace::offerActions);
  connect(grid_, &ThumbnailGrid::activated, this, [this](const QModelIndex& index) {
    state_.navigation().go(ExplorePlace::similarTo(cards_->model(index).id));
  });
  connect(acceptSelected_, &QPushButton::clicked, this, [this] { accept(selected()); });
  connect(acceptConfident_, &QPushButton::clicked, this, [this] { accept(confident()); });
  connect(suggestions_, &SuggestionsView::neighbourChosen, this, &ClassifyWorkspace::showBeside);
}

void ClassifyWorkspace::arrive(const QVariant& detail) {
  const bool anyUnlabelled = unlabelledIn(*state_.collection()) > 0;
  tabs_->setCurrentIndex(detail.isValid() ? detail.toInt() : anyUnlabelled ? Unlabelled : Misfiled);
}

void ClassifyWorkspace::showEvent(QShowEvent* /*event*/) {
  request();
}

QWidget* ClassifyWorkspace::makeList() {
  tabs_->setObjectName("proposalLists");
  tabs_->setAccessibleName(tr("Lists of suggestions"));
  tabs_->setExpanding(false);
  tabs_->addTab(tr("No class yet"));
  tabs_->addTab(tr("May be misfiled"));
  acceptSelected_->setObjectName("acceptSelected");
  acceptConfident_->setObjectName("acceptConfident");
  grid_->setObjectName("proposals");
  grid_->setAccessibleName(tr("Suggestions"));
  grid_->setModel(cards_);
  grid_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  grid_->setCardWidth(160);
  grid_->makeZoomable("classify/cardWidth");
  view_->setBannerMargins({CardDelegate::padding, 0, theme::margin, 0});
  QToolButton* share = ui::toolButton("export", tr("Export this list"));
  share->setMenu(new ExportMenu(state_, [this] { return exportable(); }, this));
  share->setPopupMode(QToolButton::InstantPopup);

  QBoxLayout* controls = ui::row();
  controls->addWidget(tabs_);
  controls->addStretch();
  controls->addWidget(acceptSelected_);
  controls->addWidget(acceptConfident_);
  controls->addWidget(share);
  QBoxLayout* header = ui::column();
  header->setContentsMargins(CardDelegate::padding, 0, theme::margin, 0);
  header->addLayout(controls);
  header->addWidget(explanation_);

  auto* list = new QWidget;
  QBoxLayout* layout = ui::column(list);
  layout->setContentsMargins(theme::margin - CardDelegate::padding, theme::gap, 0, 0);
  layout->addLayout(header);
  layout->addWidget(view_, 1);
  return list;
}

QWidget* ClassifyWorkspace::makeEvidence() {
  auto* evidence = new QWidget;
  evidence->setMinimumWidth(340);
  suggestions_->setContentsMargins(theme::margin, 12, theme::margin, 0);
  suggestions_->setMinimumHeight(210);  // Three suggestions, so that the 3-D view keeps its size.
  suggestions_->layout()->setAlignment(Qt::AlignTop);
  QBoxLayout* layout = ui::column(evidence, 0, 0);
  layout->addWidget(compare_, 1);
  layout->addWidget(ui::rule());
  layout->addWidget(suggestions_);
  return evidence;
}

void ClassifyWorkspace::request() {
  if (!isVisible() || requested_ == state_.collection()) return;
  if (state_.isIndexing()) {
    return view_->showEmpty(
        {"folder", tr("Reading the folder"), tr("Classes are suggested once every model is there.")});
  }
  requested_ = state_.collection();
  job_.start(
      [collection = requested_, rankers = state_.rankers()](const JobContext& job) {
        if (unlabelledIn(*collection) == collection->size()) return Lists();
        const Classifier classifier(
            rankers->get(defaultMethod(), *collection, job)->withNeighbours(*collection, job),
            collection->labels());
        return Lists{classifier.unlabelled(job), classifier.misfiled(job)};
      },
      [this](Lists lists) {
        collection_ = requested_;
        lists_ = std::move(lists);
        showList();
      });
}

void ClassifyWorkspace::showList() {
  if (!collection_) return;
  const auto count = [&](List list) { return QLocale().toString(qulonglong{lists_[list].size()}); };
  tabs_->setTabText(Unlabelled, tr("No class yet (%1)").arg(count(Unlabelled)));
  tabs_->setTabText(Misfiled, tr("May be misfiled (%1)").arg(count(Misfiled)));
  explanation_->setText(tabs_->currentIndex() == Unlabelled
                            ? tr("Each shows the class that its neighbours in shape suggest, and the "
                                 "confidence. A tick marks a confident one.")
                            : tr("Their neighbours in shape are mostly of another class. Shape is not "
                                 "everything, so look before you accept."));

  // Once a suggestion is accepted, the next takes its place.
  const int position = std::max(grid_->currentIndex().row(), 0);
  cards_->setProposals(collection_, lists_[tabs_->currentIndex()]);
  cards_->rowCount() == 0 ? explainEmpty() : view_->showContent();
  explanation_->setHidden(cards_->rowCount() == 0);
  grid_->selectionModel()->setCurrentIndex(cards_->index(std::min(position, cards_->rowCount() - 1)),
                                           QItemSelectionModel::ClearAndSelect);
  showCurrent();
  offerActions();
}

void ClassifyWorkspace::explainEmpty() {
  const std::size_t unlabelled = unlabelledIn(*collection_);
  if (unlabelled == collection_->size()) {
    view_->showEmpty({"tag", tr("No classes to learn from"),
                      tr("Import a catalogue, or give a few models of each kind a class in Explore.")});
  } else if (tabs_->currentIndex() == Misfiled) {
    view_->showEmpty({"check", tr("Nothing looks misfiled"),
                      tr("No model's neighbours speak clearly for another class.")});
  } else if (unlabelled > 0) {
    view_->showEmpty(
        {"tag", tr("Nothing to suggest"), tr("The models that have no class are like none that has one.")});
  } else {
    view_->showEmpty({"check", tr("Every model has a class"),
                      tr("To classify a new acquisition, drop its mesh file on this window.")});
  }
}

void ClassifyWorkspace::showCurrent() {
  const QModelIndex index = grid_->currentIndex();
  if (!index.isValid()) {
    suggestions_->clear();
    return compare_->showNothing(tr("Select a model to see it beside its neighbours."));
  }
  const auto& [row, suggestion] = cards_->proposals()[index.row()];
  compare_->showModels(
      *cards_->collection(), row,
      suggestion.support.empty() ? std::nullopt : std::optional(suggestion.support.front().row));
  suggestions_->suggestFor(cards_->collection(), row, toQString(cards_->model(index).name));
}

void ClassifyWorkspace::showBeside(ModelId neighbour) {
  if (const QModelIndex index = grid_->currentIndex(); index.isValid()) {
    compare_->showModels(*collection_, cards_->card(index).row, collection_->rowOfId(neighbour));
  }
}

void ClassifyWorkspace::offerActions() {
  const std::size_t sure = std::ranges::count_if(
      lists_[Unlabelled], [](const Proposal& each) { return each.suggestion.confident; });
  acceptSelected_->setEnabled(grid_->selectionModel()->hasSelection());
  acceptConfident_->setText(tr("Accept %1 confident").arg(QLocale().toString(qulonglong{sure})));
  acceptConfident_->setEnabled(sure > 0);
  // A class that someone chose is not overruled wholesale.
  acceptConfident_->setHidden(tabs_->currentIndex() == Misfiled);
}

std::vector<Proposal> ClassifyWorkspace::selected() const {
  std::vector<Proposal> proposals;
  for (const QModelIndex& index : grid_->selectionModel()->selectedIndexes())
    proposals.push_back(cards_->proposals()[index.row()]);
  return proposals;
}

std::vector<Proposal> ClassifyWorkspace::confident() const {
  std::vector<Proposal> proposals = lists_[Unlabelled];
  std::erase_if(proposals, [](const Proposal& each) { return !each.suggestion.confident; });
  return proposals;
}

void ClassifyWorkspace::accept(const std::vector<Proposal>& proposals) {
  state_.edit(tr("Classification of %1").arg(ui::modelCount(proposals.size())),
              acceptProposals(*collection_, proposals));
}

ExportableList ClassifyWorkspace::exportable() const {
  return {{tabs_->currentIndex() == Unlabelled ? tr("Suggested classes") : tr("Models that may be misfiled"),
           tr("The percentage is the confidence in the suggested class."), collection_, cards_->cards()},
          [collection = collection_, proposals = cards_->proposals()] {
            return tableOf(*collection, proposals);
          }};
}

}  // namespace likeness
