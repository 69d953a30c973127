#include "widgets/explore/details_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include "core/base/labels.h"
#include "widgets/catalogue/suggestions_view.h"
#include "widgets/explore/descriptor_plot.h"
#include "widgets/explore/facts_table.h"
#include "widgets/explore/nearest_strip.h"
#include "widgets/overlay/pair_view.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

std::optional<Exhibit> queryOf(const Listing& listing) {
  if (listing.queryRow) return exhibitOf(*listing.collection, *listing.queryRow);
  if (listing.outsideMesh) return outsideExhibit(*listing.collection, listing.place.search.outsideFile);
  return std::nullopt;
}

QString captionOf(const Card& card, const Model& model, const ExplorePlace& place) {
  if (!card.similarity)
    return model.label.empty() ? DetailsPanel::tr("No class") : toQString(leafOf(model.label));
  return (place.exampleCount() > 1 ? DetailsPanel::tr("Match %1, %2% similar to the nearest example")
                                   : DetailsPanel::tr("Match %1, %2% similar"))
      .arg(card.rank)
      .arg(qRound(100 * *card.similarity));
}

}  // namespace

DetailsPanel::DetailsPanel(AppState& state, QMenu& modelMenu, QWidget* parent)
    : QWidget(parent),
      compare_(new PairView),
      name_(new ui::ElidedLabel(theme::Type::Heading)),
      caption_(new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText)),
      suggestions_(new SuggestionsView(state)),
      nearest_(new NearestStrip(state)),
      plot_(new DescriptorPlot),
      facts_(new FactsTable) {
  description_ = makeDescription(modelMenu);
  description_->hide();
  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->addWidget(compare_);
  splitter->addWidget(description_);
  splitter->setCollapsible(0, false);
  splitter->setSizes({1100, 900});
  ui::remember(*splitter, "explore/details");
  ui::column(this)->addWidget(splitter);
  setMinimumWidth(300);

  connect(compare_, &PairView::enlarged, this, [this](bool on) {
    description_->setVisible(!on && current_ != 0);
    Q_EMIT enlarged(on);
  });
  connect(suggestions_, &SuggestionsView::neighbourChosen, this, &DetailsPanel::neighbourChosen);
  connect(nearest_, &NearestStrip::chosen, this, &DetailsPanel::similarAsked);
}

QWidget* DetailsPanel::makeDescription(QMenu& modelMenu) {
  QPushButton* similar = ui::primaryButton(tr("Find similar"), "search");
  similar->setObjectName("findSimilar");
  connect(similar, &QPushButton::clicked, this, [this] { Q_EMIT similarAsked(current_, 0); });
  QToolButton* edit = ui::toolButton("pencil", tr("Edit class, fields and notes"));
  edit->setObjectName("editEntry");
  connect(edit, &QToolButton::clicked, this, &DetailsPanel::editAsked);
  QToolButton* more = ui::toolButton("more", tr("More for this model"));
  more->setMenu(&modelMenu);
  more->setPopupMode(QToolButton::InstantPopup);

  caption_->setContentsMargins(theme::margin, 0, theme::gap, theme::gap);
  QBoxLayout* heading = ui::row();
  heading->setContentsMargins(theme::margin, theme::gap, theme::gap, 0);
  heading->addWidget(name_, 1);
  heading->addWidget(similar);
  heading->addWidget(edit);
  heading->addWidget(more);

  auto* sheet = new QWidget;
  QBoxLayout* sections = ui::column(sheet);
  sections->setContentsMargins(theme::margin - CardDelegate::padding, theme::tight, theme::gap,
                               theme::margin);
  facts_->setContentsMargins(CardDelegate::padding, 0, 0, 0);
  suggestions_->setContentsMargins(CardDelegate::padding, 0, 0, theme::tight);
  sections->addWidget(suggestions_);
  sections->addWidget(nearest_);
  sections->addWidget(plot_);
  sections->addWidget(facts_);
  sections->addStretch(1);
  auto* scroll = new QScrollArea;
  scroll->setAccessibleName(tr("Details"));
  scroll->setWidgetResizable(true);
  scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroll->setWidget(sheet);

  auto* description = new QWidget;
  QBoxLayout* layout = ui::column(description, 0, 0);
  layout->addLayout(heading);
  layout->addWidget(caption_);
  layout->addWidget(scroll, 1);
  return description;
}

void DetailsPanel::suggestClass(const Listing& listing, std::size_t current) {
  const Model& model = listing.collection->model(current);
  if (!listing.queryRow && listing.outsideMesh) {
    const std::filesystem::path file = listing.place.search.outsideFile;
    suggestions_->suggestFor(listing.collection, listing.outsideMesh, toQString(file.filename().string()));
  } else if (model.label.empty()) {
    suggestions_->suggestFor(listing.collection, current, toQString(model.name));
  } else {
    suggestions_->clear();
  }
}

bool DetailsPanel::shrink() {
  return compare_->shrink();
}

void DetailsPanel::showCard(const Listing& listing, const Card* current) {
  const std::optional<Exhibit> query = queryOf(listing);
  description_->setVisible(current != nullptr && !compare_->isEnlarged());
  if (current == nullptr) {
    current_ = 0;
    query ? compare_->showExhibits(*query) : compare_->showNothing(tr("Select a model to see it in 3-D."));
    return;
  }

  const Collection& collection = *listing.collection;
  const Model& model = collection.model(current->row);
  current_ = model.id;
  name_->setText(toQString(model.name));
  caption_->setText(captionOf(*current, model, listing.place));
  caption_->setToolTip(
      current->similarity
          ? ui::plainToolTip(
                tr("100% is the same shape, and near 0% an unrelated one. The rank also weighs each model's "
                   "neighbours, so a result can stand above one with a higher percentage."))
          : QString());
  suggestClass(listing, current->row);
  facts_->showModels(collection, listing.queryRow ? std::vector{*listing.queryRow, current->row}
                                                  : std::vector{current->row});
  if (query) {
    compare_->showExhibits(*query, exhibitOf(collection, current->row));
    nearest_->clear();
    plot_->showMatch(listing, current->row);
  } else {
    compare_->showExhibits(exhibitOf(collection, current->row));
    nearest_->showNearest(model.id, listing.place.search.method);
    plot_->clear();
  }
}

}  // namespace likeness
