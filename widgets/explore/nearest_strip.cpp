#include "widgets/explore/nearest_strip.h"

#include <QBoxLayout>

#include "widgets/explore/listing.h"
#include "widgets/explore/name_order.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {

NearestStrip::NearestStrip(AppState& state, QWidget* parent)
    : QWidget(parent), state_(state), cards_(new CardModel(state.thumbnails(), this)) {
  auto* strip = new ThumbnailGrid(ThumbnailGrid::Arrangement::Strip);
  strip->setObjectName("nearest");
  strip->setAccessibleName(tr("Nearest in shape"));
  strip->setCardWidth(106);
  strip->setSelectionMode(QAbstractItemView::NoSelection);
  strip->setModel(cards_);
  QBoxLayout* layout = ui::column(this, 0, 0);
  QLabel* heading = ui::label(strip->accessibleName(), theme::Type::Section);
  heading->setIndent(CardDelegate::padding);
  layout->addWidget(heading);
  layout->addWidget(strip);
  hide();

  const auto choose = [this](const QModelIndex& index) { Q_EMIT chosen(shownFor_, cards_->model(index).id); };
  connect(strip, &ThumbnailGrid::clicked, this, choose);
  connect(strip, &ThumbnailGrid::activated, this, choose);
  connect(&job_, &Job::failed, this, &QWidget::hide);
}

void NearestStrip::showNearest(ModelId model, const Method& method) {
  // Each new snapshot would have the method prepared again, and slow the indexer down.
  if (state_.isIndexing()) return clear();
  job_.start(
      [place = ExplorePlace{.search = {.examples = {model}, .method = method, .count = 8}},
       collection = state_.collection(), rankers = state_.rankers()](const JobContext& job) {
        NameOrder models(collection);
        return listModels(place, models, *rankers, nullptr, job);
      },
      [this, model](Listing listing) {
        shownFor_ = model;
        setVisible(!listing.cards.empty());
        for (Card& card : listing.cards) card.rank = 0;
        cards_->setCards(listing.collection, std::move(listing.cards));
      });
}

void NearestStrip::clear() {
  job_.cancel();
  hide();
}

}  // namespace likeness
