#include "widgets/explore/explore_workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

#include "core/library/catalogue.h"
#include "widgets/catalogue/edit_dialog.h"
#include "widgets/catalogue/export_menu.h"
#include "widgets/explore/details_panel.h"
#include "widgets/explore/filter_panel.h"
#include "widgets/explore/model_menu.h"
#include "widgets/explore/name_order.h"
#include "widgets/explore/refinement_bar.h"
#include "widgets/explore/results_panel.h"
#include "widgets/explore/saved_search_menu.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {

ExploreWorkspace::ExploreWorkspace(AppState& state, QWidget* parent)
    : Workspace(parent),
      state_(state),
      modelMenu_(new QMenu(this)),
      filters_(new FilterPanel),
      results_(new ResultsPanel(state)),
      details_(new DetailsPanel(state, *modelMenu_)) {
  modelMenu_->setObjectName("modelMenu");
  auto* splitter = new QSplitter;
  splitter->addWidget(filters_);
  splitter->addWidget(results_);
  splitter->addWidget(details_);
  splitter->setChildrenCollapsible(false);
  splitter->setStretchFactor(1, 3);
  splitter->setStretchFactor(2, 2);
  splitter->setSizes({216, 196, 238});  // The stretch factors multiply these.
  ui::remember(*splitter, "explore/columns");
  ui::column(this)->addWidget(splitter);
  setFocusProxy(&results_->grid());

  connectPanels();
  connectCuration();
  addShortcuts();
  connect(&state, &AppState::collectionChanged, this, &ExploreWorkspace::followCollection);
  connect(&job_, &Job::failed, this, [this] {
    listing_ = {.place = place_, .collection = state_.collection()};
    results_->showFailure();
    showCurrent();
  });
  results_->stateView().follow(job_, tr("Searching"), [this] { request(); });
}

void ExploreWorkspace::arrive(const QVariant& detail) {
  place_ = detail.value<ExplorePlace>();
  listing_.outsideMesh.reset();  // The file may have changed since.
  details_->shrink();
  results_->focusWhenListed();
  request();
}

void ExploreWorkspace::connectPanels() {
  connect(filters_, &FilterPanel::edited, this, [this] {
    place_.search.filter = filters_->filter();
    amend();
  });
  connect(results_, &ResultsPanel::filterCleared, this, [this] {
    place_.search.filter.clear();
    amend();
  });
  connect(results_, &ResultsPanel::countPicked, this, [this](std::size_t count) {
    place_.search.count = count;
    amend();
  });
  connect(results_, &ResultsPanel::methodPicked, this, [this](const Method& method) {
    if (method == std::exchange(place_.search.method, method)) return;
    place_.selected = 0;
    state_.navigation().record(QVariant::fromValue(place_));
    request();
  });
  connect(results_, &ResultsPanel::currentChanged, this, [this] {
    if (const Card* card = results_->currentCard())
      place_.selected = listing_.collection->model(card->row).id;
    state_.navigation().amend(QVariant::fromValue(place_));
    showCurrent();
  });
  connect(results_, &ResultsPanel::activated, this, [this](ModelId model) { findSimilar({model}, 0); });
  connect(results_, &ResultsPanel::leaveAsked, this, &ExploreWorkspace::leaveSearch);
  connect(details_, &DetailsPanel::similarAsked, this, [this](ModelId query, ModelId match) {
    findSimilar(match == 0 ? chosenModels() : std::vector{query}, match);
  });

  connect(details_, &DetailsPanel::enlarged, this, [this](bool on) {
    filters_->setHidden(on);
    results_->setHidden(on);
  });

  ThumbnailGrid& grid = results_->grid();
  grid.setContextMenuPolicy(Qt::CustomContextMenu);
  connect(&grid, &QWidget::customContextMenuRequested, this, [this, &grid](const QPoint& at) {
    if (grid.selectionModel()->hasSelection()) modelMenu_->popup(grid.viewport()->mapToGlobal(at));
  });
  connect(modelMenu_, &QMenu::aboutToShow, this, &ExploreWorkspace::fillModelMenu);
}

void ExploreWorkspace::connectCuration() {
  const RefinementBar& refinement = results_->refinement();
  connect(&refinement.like(), &QAction::triggered, this, [this] { judgeChosen(Mark::Hit); });
  connect(&refinement.unlike(), &QAction::triggered, this, [this] { judgeChosen(Mark::Miss); });
  connect(&refinement, &RefinementBar::withdrawn, this, &ExploreWorkspace::withdraw);
  connect(details_, &DetailsPanel::editAsked, this, &ExploreWorkspace::editChosen);
  connect(details_, &DetailsPanel::neighbourChosen, this, &ExploreWorkspace::showNeighbour);

  const auto exportable = [this] {
    ExportableList list{results_->cardList()};
    if (!listing_.matches.empty()) {
      const std::vector<Card> asked = cardsOfQuery(listing_);
      list.cards.insert(list.cards.begin(), asked.begin(), asked.end());
      list.table = [collection = listing_.collection, matches = listing_.matches] {
        return resultTable(*collection, matches);
      };
    }
    return list;
  };
  results_->addMenu("bookmark", tr("Saved searches"), new SavedSearchMenu(state_, place_, this));
  results_->addMenu("export", tr("Export this list"), new ExportMenu(state_, exportable, this));
}

void ExploreWorkspace::addShortcuts() {
  addAction(tr("Edit Class, Fields and Notes"), Qt::CTRL | Qt::Key_E, this, &ExploreWorkspace::editChosen);
  addAction(tr("Filter by Name or Keyword"), QKeySequence::Find, filters_, &FilterPanel::focusWords);
  addAction(tr("Show All Models"), QKeySequence::Cancel, this, [this] {
    // A drop-down list passes Esc on to its window's shortcuts.
    if (QWidget* popup = QApplication::activePopupWidget()) {
      popup->close();
    } else if (!details_->shrink()) {
      leaveSearch();
    }
  });
}

void ExploreWorkspace::fillModelMenu() {
  modelMenu_->clear();
  qDeleteAll(modelMenu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  const std::vector<ModelId> models = chosenModels();
  if (models.empty()) return;
  modelMenu_->addAction(theme::icon("search"),
                        models.size() == 1 ? tr("Find Similar") : tr("Find Similar to All of These"), this,
                        [this, models] { findSimilar(models, 0); });
  if (place_.hasQuery())
    modelMenu_->addActions({&results_->refinement().like(), &results_->refinement().unlike()});
  modelMenu_->addSeparator();
  addModelActions(*modelMenu_, state_, models);
}

std::vector<ModelId> ExploreWorkspace::chosenModels() const {
  std::vector<ModelId> models = results_->selectedModels();
  if (const Card* card = results_->currentCard(); card != nullptr && models.empty()) {
    models = {listing_.collection->model(card->row).id};
  }
  return models;
}

void ExploreWorkspace::editChosen() {
  if (std::vector<ModelId> models = chosenModels(); !models.empty())
    (new EditDialog(state_, std::move(models), this))->open();
}

void ExploreWorkspace::judgeChosen(Mark verdict) {
  ExplorePlace next = place_;
  std::vector<ModelId>& judged = verdict == Mark::Hit ? next.search.examples : next.search.counterExamples;
  for (const ModelId model : chosenModels()) {
    // The list may still be that of the search before the last verdict.
    std::erase(next.search.examples, model);
    std::erase(next.search.counterExamples, model);
    judged.push_back(model);
  }
  next.selected = 0;
  refine(next);
}

void ExploreWorkspace::withdraw(ModelId example) {
  ExplorePlace next = place_;
  std::erase(next.search.examples, example);
  std::erase(next.search.counterExamples, example);
  refine(next);
}

void ExploreWorkspace::refine(const ExplorePlace& next) {
  if (!next.hasQuery()) return;
  place_ = next;
  state_.navigation().record(QVariant::fromValue(place_));
  request();
}

void ExploreWorkspace::showNeighbour(ModelId neighbour) {
  const bool ofOutsideFile = !listing_.queryRow && listing_.outsideMesh;
  if (!ofOutsideFile)
    return findSimilar({listing_.collection->model(results_->currentCard()->row).id}, neighbour);
  place_.selected = neighbour;
  amend();
}

void ExploreWorkspace::findSimilar(std::vector<ModelId> examples, ModelId match) {
  ExplorePlace next{.search = {.examples = std::move(examples), .method = place_.search.method},
                    .selected = match};
  next.search.count = place_.search.count;
  // A filter that served to find the example would hide its look-alikes; one that narrowed a search still
  // holds.
  if (place_.hasQuery()) next.search.filter = place_.search.filter;
  state_.navigation().go(next);
}

void ExploreWorkspace::leaveSearch() {
  if (!place_.hasQuery() && place_.among.empty()) return;
  const ModelId query = place_.search.examples.empty() ? 0 : place_.search.examples.front();
  state_.navigation().go(ExplorePlace{
      .search = {.method = place_.search.method, .count = place_.search.count}, .selected = query});
}

void ExploreWorkspace::amend() {
  state_.navigation().amend(QVariant::fromValue(place_));
  request();
}

void ExploreWorkspace::request() {
  filters_->setFilter(place_.search.filter);
  results_->showPlace(place_);
  const bool sameFile = place_.search.outsideFile == listing_.place.search.outsideFile;
  if (!models_ || models_->collection() != state_.collection()) {
    models_ = std::make_shared<NameOrder>(state_.collection());
    choices_.reset();
  }
  job_.start([place = place_, models = models_, rankers = state_.rankers(),
              mesh = sameFile ? listing_.outsideMesh : nullptr](
                 const JobContext& job) { return listModels(place, *models, *rankers, mesh, job); },
             [this](Listing listing) {
               listing_ = std::move(listing);
               countChoices();
               results_->showListing(listing_, place_.selected);
               showCurrent();
             });
}

void ExploreWorkspace::countChoices() {
  // While models arrive, a count that began again for each batch might never end.
  if (state_.isIndexing() && countingJob_.isRunning()) return;
  countingJob_.start(
      [place = listing_.place, collection = listing_.collection, earlier = choices_](const JobContext&) {
        return std::make_shared<const FilterChoices>(
            filterChoices(*collection, place.search.filter, place.among, earlier.get()));
      },
      [this, counted = listing_.collection](const std::shared_ptr<const FilterChoices>& choices) {
        if (counted == models_->collection()) choices_ = choices;
        filters_->showChoices(*choices);
      });
}

void ExploreWorkspace::followCollection() {
  // While models arrive, a search that began again for each batch would never end.
  if (!state_.isIndexing() || !(place_.hasQuery() || job_.isRunning())) request();
}

void ExploreWorkspace::showCurrent() {
  details_->showCard(listing_, results_->currentCard());
}

}  // namespace likeness
