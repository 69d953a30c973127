#include "widgets/evaluate/queries_page.h"

#include <QFormLayout>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>
#include <algorithm>

#include "widgets/evaluate/review_row.h"
#include "widgets/render/compare_view.h"
#include "widgets/state/app_state.h"
#include "widgets/state/card_model.h"
#include "widgets/state/explore_place.h"
#include "widgets/state/rankers.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

std::vector<Card> worstFirst(const Outcome& outcome, const Testbed& testbed, const std::string& label,
                             Score score) {
  const Labels& labels = testbed.labels();
  const auto onlyClass = testbed.classLabelled(label);
  const Labels::Class group =
      onlyClass ? labels.classes()[*onlyClass] : Labels::Class{{}, {}, labels.queries(), 0};
  const QString abbreviation = toQString(scoreAbbreviation(score));
  std::vector<Card> cards;
  for (const std::size_t index : worstQueries(*outcome.evaluation, group, score)) {
    cards.push_back({.row = labels.queries()[index],
                     .caption = abbreviation + ' ' +
                                QLocale().toString(outcome.evaluation->queries[index][score], 'f', 3)});
  }
  return cards;
}

}  // namespace

struct QueriesPage::Inspection {
  std::shared_ptr<const Collection> collection;
  Score score;
  std::vector<Card> queries;
  std::size_t query = 0;
  QString className = {};
  std::vector<Method> methods = {};
  std::vector<QueryReview> reviews = {};
};

QueriesPage::QueriesPage(Experiment& experiment)
    : FindingsView(experiment),
      queries_(new CardModel(experiment.state().thumbnails(), this)),
      list_(new ThumbnailGrid),
      topCount_(new QSpinBox),
      compare_(new CompareView) {
  QBoxLayout* column = ui::column(nullptr, 0, 0);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    rows_[i] = new ReviewRow(experiment.state().thumbnails(), newMethodPicker(i));
    column->addWidget(rows_[i]);
    connect(rows_[i], &ReviewRow::picked, this, &QueriesPage::compareWith);
    connect(rows_[i], &ReviewRow::opened, this,
            [this, i](std::size_t row, int rank) { explore(i, row, rank); });
  }
  column->addWidget(ui::rule());
  column->addWidget(compare_, 1);
  auto* content = new QWidget;
  QBoxLayout* row = ui::row(content, 0, 0);
  row->addWidget(newQueryList());
  row->addLayout(column, 1);
  showWithProgress(content, tr("Searching"));
}

QWidget* QueriesPage::newQueryList() {
  list_->setObjectName("queries");
  list_->setAccessibleName(tr("Queries"));
  list_->setCardWidth(96);
  list_->setModel(queries_);
  topCount_->setRange(1, 200);
  topCount_->setValue(8);
  topCount_->setKeyboardTracking(false);
  QToolButton* link = newLink("explore", tr("Open this search in Explore"));

  auto* panel = new QFrame;
  QBoxLayout* column = makeSidePanel(*panel);
  QFormLayout* form = newForm();
  addField(*form, tr("Class"), newClassPicker());
  addField(*form, tr("Top"), topCount_);
  column->addLayout(form);
  column->addWidget(ui::label(tr("Queries, worst first"), theme::Type::Section));
  column->addWidget(list_, 1);
  column->addWidget(link);

  connect(topCount_, &QSpinBox::valueChanged, this, &LazyView::invalidate);
  connect(link, &QToolButton::clicked, this, [this] { explore(0, match_, 0); });
  connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this](const QModelIndex& index) {
            if (presenting_ || !index.isValid()) return;
            EvaluatePlace place = experiment().place();
            place.query = queries_->model(index).id;
            experiment().amend(place);
          });
  return panel;
}

void QueriesPage::present(const Findings& findings) {
  std::vector<Outcome> outcomes = findings.compared();
  outcomes.resize(std::min(outcomes.size(), rows_.size()));
  job().start(
      [outcomes, testbed = findings.testbed, score = findings.criterion.score, place = experiment().place(),
       rankers = experiment().state().rankers(), count = topCount_->value()](const JobContext& job) {
        const Collection& collection = *testbed->collection;
        Inspection found{testbed->collection, score,
                         worstFirst(outcomes.front(), *testbed, place.classLabel, score)};
        const auto wanted = std::ranges::find(
            found.queries, place.query, [&](const Card& card) { return collection.model(card.row).id; });
        found.query = wanted != found.queries.end() ? wanted->row : found.queries.front().row;
        found.className = toQString(leafOf(testbed->labels().labelOf(found.query)));
        for (const Outcome& outcome : outcomes) {
          const std::vector<float> distances =
              rankers->get(outcome.method, collection, job)->distances(found.query);
          found.methods.push_back(outcome.method);
          found.reviews.push_back(
              reviewQuery(distances, found.query, testbed->labels(), testbed->benchmark.protocol, count));
        }
        return found;
      },
      [this](const Inspection& inspection) { showInspection(inspection); });
}

void QueriesPage::showInspection(const Inspection& inspection) {
  const QScopedValueRollback quiet(presenting_, true);
  methods_ = inspection.methods;
  query_ = inspection.query;
  queries_->setCards(inspection.collection, inspection.queries);
  list_->setCurrentIndex(queries_->indexOf(inspection.collection->model(query_).id));

  for (std::size_t i = 0; i < rows_.size(); ++i) {
    i < methods_.size() ? rows_[i]->showReview(inspection.collection, inspection.reviews[i], inspection.score,
                                               inspection.className)
                        : rows_[i]->clear();
  }
  const std::vector<RankedModel>& top = inspection.reviews.front().top;
  const auto wrong = std::ranges::find(top, false, &RankedModel::relevant);
  compareWith(wrong != top.end() ? wrong->row : top.front().row);
}

void QueriesPage::compareWith(std::size_t row) {
  match_ = row;
  for (ReviewRow* review : rows_) review->highlight(row);
  compare_->showModels(*queries_->collection(), query_, row);
}

void QueriesPage::explore(std::size_t method, std::size_t match, int rank) {
  if (method >= methods_.size()) return;
  const Collection& collection = *queries_->collection();
  ExplorePlace place =
      ExplorePlace::similarTo(collection.model(query_).id, methods_[method], collection.model(match).id);
  place.search.count = std::max<std::size_t>(place.search.count, rank);
  experiment().state().navigation().go(place);
}

}  // namespace likeness
