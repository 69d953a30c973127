#include "widgets/evaluate/experiment.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/evaluation/standings.h"
#include "widgets/state/app_state.h"
#include "widgets/study/score_table.h"

namespace likeness {
namespace {

/// Kept cells arrive by the hundred, and are shown in batches.
constexpr int batchMilliseconds = 80;

Grid awaitedGrid(const GridAxes& axes) {
  Grid grid{axes.descriptors, axes.measures, {}};
  for (const Method& method : methodsOf(axes))
    grid.cells.push_back({method, nullptr, {}, methodName(method)});
  return grid;
}

}  // namespace

std::vector<Outcome> Findings::compared() const {
  std::vector<Outcome> outcomes = chosen;
  std::erase_if(outcomes, [](const Outcome& outcome) { return !outcome.evaluation; });
  if (std::ranges::count(outcomes, standard.name, &Outcome::name) == 0) outcomes.push_back(standard);
  return outcomes;
}

Experiment::Experiment(AppState& state, QObject* parent) : QObject(parent), bench_(Bench::of(state)) {
  announcement_.setSingleShot(true);
  announcement_.setInterval(batchMilliseconds);
  connect(&announcement_, &QTimer::timeout, this, &Experiment::gridChanged);
  connect(&choosing_, &Job::failed, this,
          [&state](const QString& why) { state.notify({Banner::Kind::Failure, why}); });
  connect(bench_.get(), &Bench::testbedChanged, this, [this] {
    job_.cancel();
    restore();
    Q_EMIT outdated();
  });
  restore();
}

void Experiment::restore() {
  if (!bench_->testbed() || std::exchange(restored_, true)) return;
  const GridAxes kept{bench_->keptList("descriptors"), bench_->keptList("measures")};
  try {
    methodsOf(kept);
    axes_ = kept;
  } catch (const UsageError&) {
    axes_ = {};  // Another version of the program kept it.
  }
  Q_EMIT axesChanged();
}

void Experiment::setAxes(GridAxes axes) {
  axes_ = std::move(axes);
  bench_->keepList("descriptors", axes_.descriptors);
  bench_->keepList("measures", axes_.measures);
  const std::vector<Method> cells = methodsOf(axes_);
  EvaluatePlace place = place_;
  std::erase_if(place.methods, [&](const Method& method) { return std::ranges::count(cells, method) == 0; });
  amend(place);
  Q_EMIT axesChanged();
  Q_EMIT outdated();
}

void Experiment::setCriterion(Criterion criterion) {
  findings_.criterion = criterion;
  Q_EMIT gridChanged();
  Q_EMIT focusChanged();
}

void Experiment::run() {
  if (!bench_->testbed()) return;
  job_.start(
      [this, testbed = bench_->testbed(), axes = axes_,
       criterion = findings_.criterion](const JobContext& job) {
        const Benchmark& benchmark = testbed->benchmark;
        std::vector<Outcome> baselines = evaluateMethods(std::array{defaultMethod()}, benchmark, job);
        baselines.push_back(chanceOutcome(benchmark));
        job.post([this, testbed, grid = awaitedGrid(axes), baselines] { begin(testbed, grid, baselines); });
        const Grid grid = evaluateGrid(axes, benchmark, job, [&](std::size_t index, const Outcome& outcome) {
          job.post([this, index, outcome] {
            findings_.grid.cells[index] = known_[outcome.name] = outcome;
            if (!announcement_.isActive()) announcement_.start();
          });
        });
        const auto best = bestOf(grid.cells, criterion);
        return best ? std::vector{grid.cells[*best].method} : std::vector<Method>();
      },
      [this, axes = axes_](std::vector<Method> best) {
        announcement_.stop();
        Q_EMIT gridChanged();
        // A user who has moved on is not handed another method.
        if (axes == axes_ && place_.methods.empty() && place_.page == EvaluatePlace::Page::Overall) {
          amend({place_.page, std::move(best), place_.classLabel, place_.query});
        }
      });
}

void Experiment::begin(const std::shared_ptr<const Testbed>& testbed, Grid grid,
                       std::vector<Outcome> baselines) {
  if (findings_.testbed && !findings_.testbed->scoresAs(*testbed)) known_.clear();
  findings_.testbed = testbed;
  findings_.standard = known_[baselines[0].name] = baselines[0];
  findings_.chance = baselines[1];
  findings_.grid = std::move(grid);
  for (Outcome& cell : findings_.grid.cells) {
    if (const auto found = known_.find(cell.name); found != known_.end()) cell = found->second;
  }
  Q_EMIT gridChanged();
  gatherChosen();
}

void Experiment::gatherChosen() {
  findings_.chosen.clear();
  std::vector<Method> unknown;
  for (const Method& method : place_.methods) {
    const auto found = known_.find(methodName(method));
    found != known_.end() ? findings_.chosen.push_back(found->second) : unknown.push_back(method);
  }
  if (unknown.empty() || !findings_.testbed) {
    choosing_.cancel();
  } else {
    choosing_.start([unknown, testbed = findings_.testbed](
                        const JobContext& job) { return evaluateMethods(unknown, testbed->benchmark, job); },
                    [this](const std::vector<Outcome>& outcomes) {
                      for (const Outcome& outcome : outcomes) known_[outcome.name] = outcome;
                      gatherChosen();
                    });
  }
  Q_EMIT focusChanged();
}

void Experiment::go(const EvaluatePlace& place) {
  if (place == place_) return;
  state().navigation().record(QVariant::fromValue(place));
  arrive(place);
}

void Experiment::amend(const EvaluatePlace& place) {
  // Results may come in while another workspace is in front.
  Navigation& navigation = state().navigation();
  if (navigation.current().workspace == EvaluatePlace::workspace)
    navigation.amend(QVariant::fromValue(place));
  arrive(place);
}

void Experiment::arrive(const EvaluatePlace& place) {
  if (std::exchange(place_, place) != place) gatherChosen();
}

}  // namespace likeness
