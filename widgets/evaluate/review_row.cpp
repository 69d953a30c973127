#include "widgets/evaluate/review_row.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QScopedValueRollback>
#include <algorithm>

#include "widgets/state/card_model.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

constexpr int cardWidth = 90;

}  // namespace

ReviewRow::ReviewRow(Thumbnails& thumbnails, QWidget* methodPicker)
    : top_(newStrip("top", tr("Top results"), thumbnails)),
      missed_(newStrip("missed", tr("Missed models"), thumbnails)) {
  QBoxLayout* heading = ui::row();
  heading->setContentsMargins(6, 0, 0, 0);
  heading->addWidget(methodPicker);
  heading->addWidget(top_.heading, 1);
  missed_.heading->setIndent(6);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(6, 6, 6, 0);
  layout->setVerticalSpacing(0);
  layout->addLayout(heading, 0, 0);
  layout->addWidget(top_.view, 1, 0);
  layout->addWidget(ui::rule(Qt::Vertical), 1, 1);
  layout->addWidget(missed_.heading, 0, 2);
  layout->addWidget(missed_.view, 1, 2);
  layout->setColumnStretch(0, 8);
  layout->setColumnStretch(2, 3);
}

ReviewRow::Strip ReviewRow::newStrip(const char* id, const QString& name, Thumbnails& thumbnails) {
  const Strip strip{new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText),
                    new CardModel(thumbnails, this), new ThumbnailGrid(ThumbnailGrid::Arrangement::Strip)};
  strip.view->setObjectName(id);
  strip.view->setAccessibleName(name);
  strip.view->setCardWidth(cardWidth);
  strip.view->setModel(strip.cards);
  connect(strip.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this, strip](const QItemSelection& selected) {
            if (!selected.isEmpty() && !highlighting_)
              Q_EMIT picked(strip.cards->card(selected.indexes().first()).row);
          });
  connect(strip.view, &QListView::activated, this, [this, strip](const QModelIndex& index) {
    Q_EMIT opened(strip.cards->card(index).row, strip.cards->card(index).rank);
  });
  return strip;
}

void ReviewRow::showReview(const std::shared_ptr<const Collection>& collection, const QueryReview& review,
                           Score score, const QString& className) {
  std::vector<Card> top;
  top.reserve(review.top.size());
  for (const RankedModel& model : review.top) {
    top.push_back({.row = model.row,
                   .rank = static_cast<int>(model.rank),
                   .mark = model.relevant ? Mark::Hit : Mark::Miss});
  }
  std::vector<Card> missed;
  missed.reserve(review.missed.size());
  for (const RankedModel& model : review.missed)
    missed.push_back({.row = model.row, .rank = static_cast<int>(model.rank)});
  top_.heading->setText(tr("%3 %L4  ·  %1 of the top %2 in the class %5")
                            .arg(std::ranges::count(top, Mark::Hit, &Card::mark))
                            .arg(top.size())
                            .arg(toQString(scoreName(score)))
                            .arg(review.performance.scores[score], 0, 'f', 3)
                            .arg(className));
  missed_.heading->setText(missed.empty() ? tr("None missed")
                                          : tr("%1 more of its class, at these ranks").arg(missed.size()));
  top_.cards->setCards(collection, std::move(top));
  missed_.cards->setCards(collection, std::move(missed));
}

void ReviewRow::clear() {
  for (const Strip& strip : {top_, missed_}) {
    strip.heading->clear();
    strip.cards->setCards(strip.cards->collection(), {});
  }
}

void ReviewRow::highlight(std::size_t row) {
  const QScopedValueRollback quiet(highlighting_, true);
  for (const Strip& strip : {top_, missed_}) {
    const std::vector<Card>& cards = strip.cards->cards();
    const auto found = std::ranges::find(cards, row, &Card::row);
    strip.view->setCurrentIndex(strip.cards->index(static_cast<int>(found - cards.begin())));
    if (found == cards.end()) strip.view->clearSelection();
  }
}

}  // namespace likeness
