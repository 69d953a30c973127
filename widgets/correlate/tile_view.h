#pragma once

#include <QRect>

#include "widgets/correlate/lineup.h"
#include "widgets/jobs/job.h"
#include "widgets/study/lazy_view.h"

class QLabel;

namespace likeness {

class AppState;
class DensityPlot;
class PairList;
class ResultTable;
class StateView;

/// One tile, large; the pairs under the brush; and what fusing the two methods would score.
class TileView final : public LazyView {
  Q_OBJECT

public:
  explicit TileView(AppState& state);

  void setTile(Lineup lineup, const Method& down, const Method& across);
  /// In ranks. Null lists the pairs that the methods differ on most.
  void setBrush(const QRect& ranks);

Q_SIGNALS:
  void brushed(const QRect& ranks);
  void closed();

private:
  struct Shown {
    Lineup lineup;
    Method down;
    Method across;
    std::vector<RankedPair> pairs;
  };

  QWidget* newPairsPanel();
  void refresh() override;
  void showTile(const std::shared_ptr<const Shown>& shown, const Density& density);
  void listPairs();
  void explore(const RankedPair& pair);

  AppState& state_;
  Shown wanted_;
  std::shared_ptr<const Shown> shown_;
  QRect brush_;
  DensityPlot* plot_;
  QLabel* agreement_;
  QLabel* listTitle_;
  PairList* list_;
  ResultTable* scores_;
  StateView* view_ = nullptr;
  Job job_;
  Job listing_;
};

}  // namespace likeness
