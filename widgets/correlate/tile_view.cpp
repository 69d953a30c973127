#include "widgets/correlate/tile_view.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>
#include <algorithm>

#include "widgets/charts/density_plot.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/correlate/pair_list.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr std::size_t largeBins = 128;
constexpr std::size_t mostListed = 500;
constexpr std::size_t overlapCount = 10;

struct Listing {
  std::vector<RankedPair> pairs;
  std::size_t total = 0;
};

/// Those whose two ranks differ by the largest factor come first.
Listing pairsIn(std::span<const RankedPair> pairs, const QRect& ranks) {
  Listing listing;
  std::ranges::copy_if(pairs, std::back_inserter(listing.pairs), [&](const RankedPair& pair) {
    return ranks.isNull() || ranks.contains(static_cast<int>(pair.second), static_cast<int>(pair.first));
  });
  listing.total = listing.pairs.size();
  const std::size_t listed = std::min(listing.total, mostListed);
  std::ranges::partial_sort(listing.pairs, listing.pairs.begin() + listed, {}, [](const RankedPair& pair) {
    const auto [better, worse] = std::minmax(pair.first, pair.second);
    return std::tuple(static_cast<double>(better) / worse, pair.query, pair.model);
  });
  listing.pairs.resize(listed);
  return listing;
}

Table fusionScores(const Lineup& lineup, const Method& down, const Method& across, const Progress& progress) {
  const Testbed& testbed = *lineup.testbed;
  std::vector<Outcome> outcomes =
      evaluateMethods(std::array{down, across, fusionOf(down, across)}, testbed.benchmark, progress);
  for (Outcome& outcome : outcomes) outcome = withinClass(outcome, testbed.labels(), lineup.onlyClass);
  Table table = scoreTable(outcomes, Averaging::ByQuery, progress);
  table.title =
      titleWithin(TileView::tr("Each alone, and the two fused"), testbed.benchmark, lineup.onlyClass)
          .toStdString();
  return table;
}

QString agreementOf(const Lineup& lineup, const Method& down, const Method& across,
                    const Progress& progress) {
  const Testbed& testbed = *lineup.testbed;
  const Labels& labels = testbed.labels();
  const std::array rows{distancesOf(down, *testbed.collection, progress),
                        distancesOf(across, *testbed.collection, progress)};
  const auto& queries = lineup.onlyClass ? labels.classes()[*lineup.onlyClass].members : labels.queries();
  const Agreement agreement = agreements(rows, queries, labels.size(), overlapCount, progress)[1][0];
  return TileView::tr("Over whole lists: Spearman %L1, Kendall %L2, and %3% of the top %4 in common.")
      .arg(agreement.spearman, 0, 'f', 3)
      .arg(agreement.kendall, 0, 'f', 3)
      .arg(qRound(100 * agreement.overlap))
      .arg(overlapCount);
}

}  // namespace

TileView::TileView(AppState& state)
    : state_(state),
      plot_(new DensityPlot),
      agreement_(new ui::ElidedLabel(theme::Type::Small, theme::Role::MutedText)),
      listTitle_(new ui::ElidedLabel(theme::Type::Strong)),
      list_(new PairList(state.thumbnails())),
      scores_(newScoreView()) {
  scores_->setObjectName("fusionScores");
  QToolButton* back = newLink("allTiles", tr("All tiles"));
  auto* tile = new ResultPanel(plot_);
  tile->addControl(back);
  agreement_->setContentsMargins(12, 0, 12, theme::gap);
  tile->layout()->addWidget(agreement_);
  QSplitter* above = newSplitter(Qt::Horizontal, tile, 55, newPairsPanel(), 45);
  view_ = new StateView(newSplitter(Qt::Vertical, above, 78, new ResultPanel(scores_), 22));
  view_->showContent();
  followResumably(*view_, job_, tr("Comparing rankings"), [this] { invalidate(); });
  ui::column(this)->addWidget(view_);

  connect(back, &QToolButton::clicked, this, &TileView::closed);
  connect(plot_, &DensityPlot::brushed, this, &TileView::brushed);
  connect(list_, &PairList::activated, this,
          [this](const QModelIndex& index) { explore(list_->pairs()[index.row()]); });
}

QWidget* TileView::newPairsPanel() {
  auto* panel = new QWidget;
  QBoxLayout* column = ui::column(panel, 0, theme::tight);
  column->setContentsMargins(12, 12, 0, 0);
  QLabel* hint =
      ui::note(tr("A query, a model of its class, and that model's two ranks. Drag over the tile to list a "
                  "region; double-click a pair to see it in 3-D."));
  hint->setFont(theme::font(theme::Type::Small));
  column->addWidget(listTitle_);
  column->addWidget(hint);
  column->addWidget(list_, 1);
  return panel;
}

void TileView::setTile(Lineup lineup, const Method& down, const Method& across) {
  wanted_ = {std::move(lineup), down, across, {}};
  invalidate();
}

void TileView::setBrush(const QRect& ranks) {
  plot_->setBrush(ranks);
  if (std::exchange(brush_, ranks) != ranks) listPairs();
}

void TileView::refresh() {
  if (!wanted_.lineup.testbed) return;
  job_.start(
      [this, wanted = wanted_](const JobContext& job) {
        const auto& [lineup, down, across, none] = wanted;
        const Benchmark& benchmark = lineup.testbed->benchmark;
        const auto shown = std::make_shared<const Shown>(
            Shown{lineup, down, across,
                  rankedPairs(relevantRanks(down, benchmark, job), relevantRanks(across, benchmark, job),
                              benchmark.labels, lineup.onlyClass)});
        job.post(
            [this, shown, density = lineup.densityOf(shown->pairs, largeBins)] { showTile(shown, density); });
        job.post([this, table = fusionScores(lineup, down, across, job)] { scores_->setTable(table); });
        return agreementOf(lineup, down, across, job);
      },
      [this](const QString& agreement) { agreement_->setText(agreement); });
}

void TileView::showTile(const std::shared_ptr<const Shown>& shown, const Density& density) {
  shown_ = shown;
  const QString down = toQString(methodName(shown->down));
  const QString across = toQString(methodName(shown->across));
  const Lineup& lineup = shown->lineup;
  plot_->setDensity(density, {titleWithin(tr("%1 against %2").arg(down, across), lineup.testbed->benchmark,
                                          lineup.onlyClass),
                              tr("Rank under %1").arg(across), tr("Rank under %1").arg(down), tr("Pairs")});
  agreement_->clear();
  scores_->setTable({});
  view_->showContent();
  listPairs();
}

void TileView::listPairs() {
  if (!shown_) return;
  listing_.start([shown = shown_, ranks = brush_](const JobContext&) { return pairsIn(shown->pairs, ranks); },
                 [this](Listing listing) {
                   QString title = tr("Pairs in the region: %L1").arg(listing.total);
                   if (listing.total > listing.pairs.size())
                     title = tr("%1 (the first %2)").arg(title).arg(listing.pairs.size());
                   listTitle_->setText(brush_.isNull() ? tr("The pairs that they differ on most") : title);
                   const Lineup& lineup = shown_->lineup;
                   list_->setPairs(lineup.testbed->collection, std::move(listing.pairs),
                                   {lineup.nameOf(shown_->down), lineup.nameOf(shown_->across)});
                 });
}

void TileView::explore(const RankedPair& pair) {
  if (listing_.isRunning()) return;  // The list is still that of an earlier tile.
  const Collection& collection = *shown_->lineup.testbed->collection;
  ExplorePlace place = ExplorePlace::similarTo(collection.model(pair.query).id,
                                               pair.first <= pair.second ? shown_->down : shown_->across,
                                               collection.model(pair.model).id);
  place.search.count = std::max<std::size_t>(place.search.count, std::min(pair.first, pair.second));
  state_.navigation().go(place);
}

}  // namespace likeness
