#include "widgets/catalogue/suggestions_view.h"

#include <QBoxLayout>
#include <QToolButton>

#include "core/base/labels.h"
#include "widgets/catalogue/picture_row.h"
#include "widgets/state/app_state.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr float leastRunnerUp = 0.05F;
constexpr std::size_t neighboursShown = 4;

}  // namespace

SuggestionsView::SuggestionsView(AppState& state, QWidget* parent) : QWidget(parent), state_(state) {
  ui::column(this);
  hide();
  connect(&job_, &Job::failed, this, &QWidget::hide);
}

void SuggestionsView::suggestFor(const std::shared_ptr<const Collection>& collection, const Query& query,
                                 const QString& name) {
  // Each new snapshot would have the method prepared again, and slow the indexer down.
  if (state_.isIndexing() || collection->size() == 0) return clear();
  if (collection == collection_ && query == query_) return;
  collection_ = collection;
  query_ = query;
  setEnabled(false);  // What is shown is about another model.
  job_.start(
      [collection, query, rankers = state_.rankers()](const JobContext& job) {
        return Classifier(*rankers->get(defaultMethod(), *collection, job), collection->labels())
            .suggest(query);
      },
      [this, name](const std::vector<Suggestion>& suggestions) { present(name, suggestions); });
}

void SuggestionsView::clear() {
  job_.cancel();
  collection_.reset();
  query_ = {};
  hide();
}

void SuggestionsView::present(const QString& name, const std::vector<Suggestion>& suggestions) {
  delete std::exchange(sheet_, new QWidget);
  QBoxLayout* entries = ui::column(sheet_, 0, 6);
  auto* heading = new ui::ElidedLabel(theme::Type::Section, theme::Role::MutedText);
  const auto* row = std::get_if<std::size_t>(&query_);
  const std::string own = row != nullptr ? collection_->model(*row).label : "";
  heading->setText(own.empty() ? tr("Suggested class for %1").arg(name)
                               : tr("Suggested in place of %1").arg(toQString(leafOf(own))));
  entries->addWidget(heading);
  for (const Suggestion& each : suggestions) {
    if (&each == suggestions.data() || each.confidence >= leastRunnerUp || each.label == own)
      entries->addLayout(makeEntry(each));
  }
  entries->addStretch();
  layout()->addWidget(sheet_);
  sheet_->show();
  setEnabled(true);
  setVisible(!suggestions.empty());
}

QLayout* SuggestionsView::makeEntry(const Suggestion& suggestion) {
  auto* name = new ui::ElidedLabel(theme::Type::Strong);
  name->setObjectName("suggestedClass");
  name->setText(toQString(leafOf(suggestion.label)));
  auto* confidence = new ui::ElidedLabel(theme::Type::Small,
                                         suggestion.confident ? theme::Role::Good : theme::Role::MutedText);
  confidence->setText((suggestion.confident ? tr("%1%, confident") : tr("%1%, uncertain"))
                          .arg(qRound(100 * suggestion.confidence)));
  confidence->setToolTip(
      ui::plainToolTip(tr("How strongly the model's nearest neighbours in shape speak for this class.")));
  QBoxLayout* names = ui::column(nullptr, 0, 1);
  names->addStretch();
  for (QLabel* line : {name, confidence}) {
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    names->addWidget(line);
  }
  names->addStretch();

  auto* support = new PictureRow(state_.thumbnails(), 48);
  support->setObjectName("support");
  support->setAccessibleName(tr("Neighbours of this class"));
  support->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  std::vector<Card> cards;
  for (const Match& match :
       std::span(suggestion.support).first(std::min(neighboursShown, suggestion.support.size()))) {
    cards.push_back({.row = match.row, .caption = tr("%1% similar").arg(qRound(100 * match.similarity))});
  }
  support->setCards(collection_, std::move(cards));
  connect(support, &PictureRow::chosen, this, &SuggestionsView::neighbourChosen);

  QBoxLayout* entry = ui::row();
  entry->addLayout(names, 2);
  entry->addWidget(support, 3);
  if (const auto* row = std::get_if<std::size_t>(&query_)) {
    const Model& model = collection_->model(*row);
    const bool isOwn = model.label == suggestion.label;
    QToolButton* accept = ui::linkButton(isOwn ? tr("Its class") : tr("Accept"));
    accept->setObjectName("acceptSuggestion");
    accept->setEnabled(!isOwn);
    accept->setMinimumWidth(64);
    connect(accept, &QToolButton::clicked, this, [this, id = model.id, label = suggestion.label] {
      state_.edit(tr("Classification"), setLabel(std::span(&id, 1), label));
    });
    entry->addWidget(accept);
  }
  return entry;
}

}  // namespace likeness
