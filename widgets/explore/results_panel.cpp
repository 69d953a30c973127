#include "widgets/explore/results_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

#include "widgets/explore/filter_panel.h"
#include "widgets/explore/method_picker.h"
#include "widgets/explore/refinement_bar.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

constexpr int cardMargin = CardDelegate::padding;

QString queryName(const SavedSearch& search, const Collection& collection) {
  if (!search.outsideFile.empty())
    return toQString(std::filesystem::path(search.outsideFile).stem().string());
  const std::optional<std::size_t> row = collection.rowOfId(search.examples.front());
  return row ? toQString(collection.model(*row).name) : ResultsPanel::tr("a missing model");
}

QString searchTitle(const SavedSearch& search, const Collection& collection) {
  const std::size_t others = search.examples.size() - (search.outsideFile.empty() ? 1 : 0);
  const QString name = queryName(search, collection);
  return others == 0 ? ResultsPanel::tr("Similar to “%1”").arg(name)
                     : ResultsPanel::tr("Similar to “%1” and %2 more").arg(name, QString::number(others));
}

QString browsingTitle(const ExplorePlace& place) {
  if (!place.among.empty()) return ResultsPanel::tr("Chosen models");
  const Filter& filter = place.search.filter;
  if (filter.empty()) return ResultsPanel::tr("All models");
  const Condition& first = filter.front();
  const bool oneClass = filter.size() == 1 && picksValuesOf(first, "class") && first.values.size() == 1 &&
                        !first.values[0].empty();
  return oneClass ? toQString(first.values[0]) : ResultsPanel::tr("Filtered models");
}

QString summaryOf(const Listing& listing) {
  const QString all = ui::modelCount(listing.collection->size());
  if (listing.admitted < listing.collection->size()) {
    const QString some = QLocale().toString(qulonglong{listing.admitted});
    return (listing.place.hasQuery() ? ResultsPanel::tr("Among %1 of %2") : ResultsPanel::tr("%1 of %2"))
        .arg(some, all);
  }
  return listing.place.hasQuery() ? ResultsPanel::tr("Among %1").arg(all) : all;
}

}  // namespace

ResultsPanel::ResultsPanel(AppState& state, QWidget* parent)
    : QWidget(parent),
      state_(state),
      title_(new ui::ElidedLabel(theme::Type::Heading)),
      subtitle_(new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText)),
      leave_(ui::linkButton(tr("All models"))),
      tools_(ui::row(nullptr, 0, 0)),
      refinement_(new RefinementBar(state)),
      scale_(ui::note(tr("Each percentage is the similarity to the nearest of the examples."))),
      searchControls_(new QWidget),
      method_(new MethodPicker(state)),
      count_(ui::comboBox(tr("Number of results"), 5)),
      remark_(new Banner),
      cards_(new CardModel(state.thumbnails(), this)),
      grid_(new ThumbnailGrid),
      stateView_(new StateView(grid_)) {
  title_->setObjectName("title");
  remark_->setObjectName("remark");
  scale_->setObjectName("percentages");
  scale_->setFont(theme::font(theme::Type::Small));
  grid_->setObjectName("results");
  grid_->setAccessibleName(tr("Models"));
  grid_->setModel(cards_);
  grid_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  grid_->makeZoomable("explore/cardWidth");

  QBoxLayout* layout = ui::column(this, 0, theme::tight);
  layout->setContentsMargins(theme::margin - cardMargin, theme::gap, 0, 0);
  layout->addLayout(makeHeader());
  layout->addWidget(stateView_, 1);
  stateView_->setBannerMargins({cardMargin, 0, theme::margin, 0});
  setMinimumWidth(320);

  connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
    if (!filling_) Q_EMIT currentChanged();
  });
  connect(grid_, &ThumbnailGrid::activated, this,
          [this](const QModelIndex& index) { Q_EMIT activated(cards_->model(index).id); });
  connect(leave_, &QToolButton::clicked, this, &ResultsPanel::leaveAsked);
  connect(count_, &QComboBox::activated, this,
          [this] { Q_EMIT countPicked(count_->currentData().toUInt()); });
  connect(method_, &MethodPicker::picked, this, &ResultsPanel::methodPicked);
  connect(method_, &MethodPicker::refused, this,
          [this](const QString& why) { stateView_->banner().showMessage(Banner::Kind::Failure, why); });
}

QLayout* ResultsPanel::makeHeader() {
  leave_->setIcon(theme::icon("grid", theme::Role::Accent));
  leave_->setIconSize({14, 14});
  leave_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  for (const int count : {12, 24, 48, 96, 240}) count_->addItem(tr("Top %1").arg(count), count);

  QBoxLayout* heading = ui::row();
  heading->addWidget(title_, 1);
  heading->addLayout(tools_);
  QBoxLayout* summary = ui::row();
  summary->addWidget(subtitle_, 1);
  summary->addWidget(leave_);
  QBoxLayout* names = ui::column(nullptr, 0, 0);
  names->addLayout(heading);
  names->addLayout(summary);

  QBoxLayout* controls = ui::row(searchControls_);
  controls->addWidget(method_);
  controls->addStretch();
  controls->addWidget(count_);

  QBoxLayout* header = ui::column();
  header->setContentsMargins(cardMargin, 0, theme::margin, theme::tight);
  header->addLayout(names);
  header->addWidget(searchControls_);
  header->addWidget(refinement_);
  header->addWidget(scale_);
  header->addWidget(remark_);
  return header;
}

void ResultsPanel::addMenu(const QString& icon, const QString& name, QMenu* menu) {
  QToolButton* button = ui::toolButton(icon, name);
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  tools_->addWidget(button);
}

void ResultsPanel::showPlace(const ExplorePlace& place) {
  title_->setText(place.hasQuery() ? searchTitle(place.search, *state_.collection()) : browsingTitle(place));
  leave_->setVisible(place.hasQuery() || !place.among.empty());
  searchControls_->setVisible(place.hasQuery());
  refinement_->showSearch(place.search);
  scale_->setVisible(place.exampleCount() > 1);
  method_->setMethod(place.search.method);
  const int count = static_cast<int>(place.search.count);
  if (count_->findData(count) < 0) count_->addItem(tr("Top %1").arg(count), count);
  count_->setCurrentIndex(count_->findData(count));
}

void ResultsPanel::showListing(const Listing& listing, ModelId selected) {
  const QScopedValueRollback quiet(filling_, true);
  const bool sameList = listing.place.search == listed_.search && listing.place.among == listed_.among;
  listed_ = listing.place;
  subtitle_->setText(summaryOf(listing));
  if (listing.nothingClose) {
    remark_->showMessage(Banner::Kind::Warning,
                         tr("Nothing in this collection is close. These are only the nearest."));
  } else if (listing.lacksExamples) {
    remark_->showMessage(Banner::Kind::Warning,
                         tr("Some examples are no longer in the collection, and are left out."));
  } else {
    remark_->hide();
  }

  const bool atOpening = cards_->collection() == nullptr;
  const int scrolled = grid_->verticalScrollBar()->value();
  cards_->setCards(listing.collection, listing.cards);
  listing.cards.empty() ? explainEmpty(listing) : stateView_->showContent();

  const auto* typing = qobject_cast<QLineEdit*>(window()->focusWidget());
  if (!listing.cards.empty() && std::exchange(wantsFocus_, false) &&
      (typing == nullptr || !typing->isModified())) {
    grid_->setFocus();
  }

  QModelIndex current = cards_->indexOf(selected);
  // While models arrive, the first keeps changing.
  if (!current.isValid() && (listing.place.hasQuery() || atOpening || !state_.isIndexing()))
    current = cards_->index(0);
  if (current != grid_->currentIndex() || !grid_->selectionModel()->hasSelection()) {
    grid_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
  }
  sameList ? grid_->verticalScrollBar()->setValue(scrolled)
           : grid_->scrollTo(current, QAbstractItemView::PositionAtCenter);
}

void ResultsPanel::showFailure() {
  const QScopedValueRollback quiet(filling_, true);
  cards_->setCards(state_.collection(), {});
  subtitle_->clear();
  remark_->hide();
}

const Card* ResultsPanel::currentCard() const {
  return grid_->currentIndex().isValid() ? &cards_->card(grid_->currentIndex()) : nullptr;
}

std::vector<ModelId> ResultsPanel::selectedModels() const {
  std::vector<ModelId> ids;
  for (const QModelIndex& index : grid_->selectionModel()->selectedIndexes())
    ids.push_back(cards_->model(index).id);
  return ids;
}

CardList ResultsPanel::cardList() const {
  QStringList how{subtitle_->text(), describeFilter(listed_.search.filter)};
  if (listed_.hasQuery() && listed_.search.method != defaultMethod())
    how << toQString(methodName(listed_.search.method));
  if (listed_.exampleCount() > 1) how << scale_->text();
  how.removeAll(QString());
  return {title_->text(), how.join(" · "), cards_->collection(), cards_->cards()};
}

void ResultsPanel::explainEmpty(const Listing& listing) {
  const Collection& collection = *listing.collection;
  if (collection.size() == 0 && state_.isIndexing()) {
    stateView_->showEmpty({"folder", tr("Reading the folder"), tr("Models appear here as they are read.")});
  } else if (collection.size() == 0) {
    QStringList kinds;
    for (const std::string_view extension : meshExtensions()) kinds << toQString(extension);
    stateView_->showEmpty(
        {"folder", tr("No models here"),
         collection.info().skipped.empty()
             ? tr("Likeness looks in the folder and its subfolders for %1.").arg(kinds.join(", "))
             : tr("None of the files could be read. The link at the bottom right says why."),
         tr("Look again"), [this] { state_.rescan(AppState::Skipped::Retry); }});
  } else if (listing.place.search.filter.empty()) {
    stateView_->showEmpty({"search", tr("Nothing to compare with"), tr("There is no other model to find.")});
  } else {
    stateView_->showEmpty({"search", tr("No model passes the filter"),
                           tr("Try fewer words, another class or a wider range."), tr("Clear the filter"),
                           [this] { Q_EMIT filterCleared(); }});
  }
}

}  // namespace likeness
