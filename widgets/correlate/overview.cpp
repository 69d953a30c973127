#include "widgets/correlate/overview.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QSplitter>
#include <algorithm>

#include "core/evaluation/study/cells.h"
#include "widgets/charts/result_panel.h"
#include "widgets/charts/result_table.h"
#include "widgets/charts/tile_matrix.h"
#include "widgets/study/pickers.h"
#include "widgets/study/score_table.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr int batchMilliseconds = 150;

enum PairColumn { NameColumn, CorrelationColumn, FusedColumn, GainColumn };

}  // namespace

/// Made on a worker, which calls `advanced` whenever a tile or a fusion has been added.
struct Overview::Survey {
  Survey(const Lineup& lineup, const Progress& progress);

  void addTiles(const Lineup& lineup, const Progress& progress, const std::function<void()>& advanced);
  void addFusions(const Lineup& lineup, const Progress& progress, const std::function<void()>& advanced);

  std::vector<Outcome> outcomes;
  /// Why methods were left out.
  QStringList omissions;
  TileTable tiles;
  Table pairs;
};

Overview::Survey::Survey(const Lineup& lineup, const Progress& progress) {
  std::vector<Method> methods;
  std::ranges::transform(lineup.methods, std::back_inserter(methods), parseMethod);
  for (const Outcome& outcome : evaluateMethods(methods, lineup.testbed->benchmark, progress)) {
    if (!outcome.evaluation) {
      omissions.append(toQString(outcome.reason));
      continue;
    }
    outcomes.push_back(outcome);
    tiles.methods.append(
        {lineup.nameOf(outcome.method), tr("FT %L1").arg(lineup.firstTier(outcome), 0, 'f', 3)});
  }
  const QString title =
      lineup.descriptor.empty()
          ? tr("Where two methods rank the relevant models")
          : tr("Where two measures on %1 rank the relevant models").arg(toQString(lineup.descriptor));
  tiles.title = titleWithin(title, lineup.testbed->benchmark, lineup.onlyClass);
  tiles.countTitle = tr("Pairs");
  tiles.caption =
      tr("Ranks run from 1, at a tile's top left, to the %L1 quantile. Agreement is a sharp diagonal, and a "
         "Spearman's ρ (top right) near 1. FT is the R-precision.")
          .arg(lineup.quantile, 0, 'f', 2);
  const auto column = [](const char* id, const QString& name) { return Column{id, name.toStdString()}; };
  pairs.title = tr("Would fusing them help?").toStdString();
  pairs.columns = {column("pair", tr("Pair")), column("spearman", QStringLiteral("ρ")),
                   column("fused_ft", tr("Fused FT")), column("gain", tr("Gain"))};
  for (const CellIndex cell : tiles.cells()) {
    tiles.tiles.emplace_back();
    pairs.rows.emplace_back(pairs.columns.size())[NameColumn] =
        tr("%1 and %2").arg(tiles.methods[cell.row].name, tiles.methods[cell.column].name).toStdString();
  }
}

void Overview::Survey::addTiles(const Lineup& lineup, const Progress& progress,
                                const std::function<void()>& advanced) {
  const Benchmark& benchmark = lineup.testbed->benchmark;
  const QList<CellIndex> cells = tiles.cells();
  Stage stage(progress, Text::tr("Comparing rankings"), cells.size());
  std::vector<RelevantRanks> ranks;
  for (qsizetype i = 0; i < cells.size(); ++i) {
    const auto [row, column] = cells[i];
    while (std::ssize(ranks) <= row)
      ranks.push_back(relevantRanks(outcomes[ranks.size()].method, benchmark, progress.quiet()));
    tiles.tiles[i] = lineup.densityOf(
        rankedPairs(ranks[row], ranks[column], benchmark.labels, lineup.onlyClass), TileOptions().bins);
    if (const auto correlation = tiles.tiles[i].correlation) pairs.rows[i][CorrelationColumn] = *correlation;
    stage.advance();
    advanced();
  }
}

void Overview::Survey::addFusions(const Lineup& lineup, const Progress& progress,
                                  const std::function<void()>& advanced) {
  const QList<CellIndex> cells = tiles.cells();
  std::vector<Method> fusions;
  for (const CellIndex cell : cells)
    fusions.push_back(fusionOf(outcomes[cell.row].method, outcomes[cell.column].method));
  evaluateMethods(fusions, lineup.testbed->benchmark, progress, [&](std::size_t i, const Outcome& fused) {
    const double better =
        std::max(lineup.firstTier(outcomes[cells[i].row]), lineup.firstTier(outcomes[cells[i].column]));
    pairs.rows[i][FusedColumn] = lineup.firstTier(fused);
    pairs.rows[i][GainColumn] = tables::number(lineup.firstTier(fused) - better);
    advanced();
  });
}

Overview::Overview() : matrix_(new TileMatrix), pairs_(new ResultTable) {
  pairs_->setObjectName("pairs");
  pairs_->explain("spearman",
                  tr("Spearman's rank correlation: 1 if the two put the relevant models in the same order."));
  pairs_->explain("fused_ft", tr("The first tier of the two, normalised and added."));
  pairs_->explain("gain", tr("The gain is the fusion's first tier, less that of the better of the two."));
  view_ =
      new StateView(newSplitter(Qt::Horizontal, new ResultPanel(matrix_), 68, new ResultPanel(pairs_), 32));
  followResumably(*view_, job_, tr("Ranking"), [this] { invalidate(); });
  ui::column(this)->addWidget(view_);

  const auto open = [this](CellIndex cell) {
    Q_EMIT opened(shown_[cell.row].method, shown_[cell.column].method);
  };
  connect(matrix_, &TileMatrix::chosen, this, open);
  connect(pairs_, &ResultTable::opened, this,
          [this, open](std::size_t row) { open(matrix_->table().cells()[row]); });
}

void Overview::setLineup(Lineup lineup) {
  lineup_ = std::move(lineup);
  invalidate();
}

void Overview::refresh() {
  if (!lineup_.testbed) return;
  job_.start(
      [this, lineup = lineup_](const JobContext& job) {
        QElapsedTimer sinceShown;
        sinceShown.start();
        Survey survey(lineup, job);
        const auto advanced = [&] {
          if (!sinceShown.hasExpired(batchMilliseconds)) return;
          job.post([this, survey] { showSurvey(survey); });
          sinceShown.start();
        };
        survey.addTiles(lineup, job, advanced);
        survey.addFusions(lineup, job, advanced);
        return survey;
      },
      [this](const Survey& survey) { showSurvey(survey); });
}

void Overview::showSurvey(const Survey& survey) {
  shown_ = survey.outcomes;
  matrix_->setTable(survey.tiles);
  pairs_->setTable(survey.pairs);
  if (shown_.size() < 2) {
    view_->showEmpty({"scatter", tr("Tick two or more on the left"),
                      tr("Each pair then gets a tile, which shows whether the two put the relevant models in "
                         "the same order.")});
  } else {
    view_->showContent();
  }
  if (!survey.omissions.isEmpty())
    view_->banner().showMessage(Banner::Kind::Information, survey.omissions.join(' '));
}

}  // namespace likeness
