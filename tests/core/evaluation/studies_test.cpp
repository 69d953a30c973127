#include <QTest>
#include <map>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/evaluation/standings.h"
#include "core/evaluation/study/study.h"
#include "core/retrieval/ranker.h"

using namespace likeness;
using Strings = std::vector<std::string>;

namespace {

constexpr std::size_t classSize = 5;

/// Imported features with known worth. "left" and "right" are two noisy views of the classes, "noise" knows
/// nothing of them, and "single" is one number.
class ToySource final : public FeatureSource {
public:
  explicit ToySource(std::size_t classes) : size_(classes * classSize) {}

  mutable int computed = 0;

  [[nodiscard]] std::size_t size() const override { return size_; }
  void require(std::span<const Extractor> /*extractors*/, const Progress& /*progress*/) const override {}
  [[nodiscard]] Extractor imported(const std::string& name) const override { return {name, {}}; }

  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& extractor,
                                                         const Progress& /*progress*/) const override {
    Random random(extractor.key.front());
    std::vector<float> centre(extractor.key == "single" ? 1 : 6);
    Features features;
    for (std::size_t row = 0; row < size_; ++row) {
      if (row % classSize == 0 || extractor.key == "noise")
        std::ranges::generate(centre, [&] { return random.uniform(); });
      std::vector<float> values = centre;
      for (float& value : values) value += 0.7F * random.uniform();
      features.push_back(toBlob(values));
    }
    return std::make_shared<const Features>(std::move(features));
  }

  [[nodiscard]] Blob derived(const std::string& key, const std::function<Blob()>& compute) const override {
    if (!kept_.contains(key)) {
      kept_.emplace(key, compute());
      ++computed;
    }
    return kept_[key];
  }

private:
  std::size_t size_;
  mutable std::map<std::string, Blob> kept_;
};

Subject toySubject(const std::shared_ptr<const ToySource>& source) {
  Strings labels(source->size());
  for (std::size_t row = 0; row < labels.size(); ++row)
    labels[row] = std::to_string(row / classSize % 2) + " > " + std::to_string(row / classSize);
  return {"toys " + std::to_string(labels.size()), labels, {source, Labels(labels)}};
}

Subject toySubject(std::size_t classes = 20) {
  return toySubject(std::make_shared<ToySource>(classes));
}

const Cell& cellAt(const Table& table, std::size_t row, const std::string& column) {
  return table.rows.at(row).at(std::ranges::find(table.columns, column, &Column::id) - table.columns.begin());
}

float numberAt(const Table& table, std::size_t row, const std::string& column) {
  return static_cast<float>(std::get<double>(cellAt(table, row, column)));
}

const GridAxes axes{{"left", "right", "noise", "single"}, {"l1", "l2", "jsd"}};
const Criterion firstTier;

}  // namespace

class StudiesTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void methodsAreScoredAsSearchRanksThem() {
    const Benchmark benchmark = toySubject().benchmark;
    for (const char* name :
         {"left:chi2", "left:l1+2*right:kl", "left:l2+noise:l1@rank", "left:l1+right:l1@rerank"}) {
      const Method method = parseMethod(name);
      const Ranker ranker(method, *benchmark.source);
      const Evaluation streamed =
          evaluate([&](std::size_t first, std::size_t count) { return ranker.Term::rows(first, count); },
                   benchmark.labels, Protocol::Psb);
      QVERIFY2(evaluateMethods({&method, 1}, benchmark).front().evaluation->queries == streamed.queries,
               name);
    }
  }

  void aLargeCollectionIsScoredRowByRowToTheSameResult() {
    const Benchmark benchmark = toySubject(601).benchmark;
    for (const char* name : {"left:l1", "left:l1@rerank"}) {
      const Method method = parseMethod(name);
      const Matrix whole = Ranker(method, *benchmark.source).matrix({});
      QVERIFY(evaluateMethods({&method, 1}, benchmark).front().evaluation->queries ==
              evaluate(rowsOf(whole), benchmark.labels, Protocol::Psb).queries);
    }
  }

  void aPairingWithNoMeaningHasNoScore() {
    const Grid grid = evaluateGrid(axes, toySubject().benchmark);
    QVERIFY(grid.row(3)[0].evaluation);
    QVERIFY(!grid.row(3)[2].evaluation && !grid.row(3)[2].reason.empty());
    QCOMPARE(grid.row(3)[2].name, "single:jsd");
  }

  void aCancelledGridResumesAndIsKeptForItsLabelsAndProtocol() {
    const auto source = std::make_shared<ToySource>(10);
    Benchmark benchmark = toySubject(source).benchmark;
    const GridAxes six{{"left", "right"}, axes.measures};
    std::stop_source stop;
    const auto stopAtThird = [&](std::size_t index, const Outcome&) {
      if (index == 2) stop.request_stop();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             evaluateGrid(six, benchmark, Progress(stop.get_token()), stopAtThird));
    QCOMPARE(source->computed, 3);

    const float first = firstTier.of(evaluateGrid(six, benchmark).cells[5]);
    QCOMPARE(firstTier.of(evaluateGrid(six, benchmark).cells[5]), first);
    QCOMPARE(source->computed, 6);

    benchmark.protocol = Protocol::Goodall;
    QCOMPARE(firstTier.of(evaluateGrid(six, benchmark).cells[5]), (first * 4 + 1) / 5);
    benchmark.labels = benchmark.labels.atLevel(1);
    QCOMPARE(evaluateGrid(six, benchmark).cells[5].evaluation->classes.size(), 2U);
    QCOMPARE(source->computed, 18);
  }

  void bestGivesEachDescriptorItsBestMeasure() {
    const Benchmark benchmark = toySubject().benchmark;
    const Grid singles = evaluateGrid(axes, benchmark);
    std::size_t reported = 0;
    const Grid fused = evaluateFusions(axes, benchmark, {}, {}, [&](auto&&...) { ++reported; });
    QCOMPARE(reported, 5U * 5);
    QCOMPARE(fused.rows[1], "left+right+noise");
    QCOMPARE(fused.row(1)[3].name, "left:l2+right:l2+noise:l2");
    for (std::size_t row = 0; row < 4; ++row)
      QCOMPARE(fused.cells[0].method.terms[row],
               singles.row(row)[*bestOf(singles.row(row), {})].method.terms[0]);
    QVERIFY(fused.row(0)[1].evaluation && !fused.row(0)[4].evaluation);
    QVERIFY(!evaluateFusions(axes, toySubject(1).benchmark).cells[1].evaluation);
  }

  void theSearchCombinesWhatHelps() {
    const auto source = std::make_shared<ToySource>(40);
    const Benchmark benchmark = toySubject(source).benchmark;
    const GridAxes three{{"left", "right", "noise"}, axes.measures};
    const auto [chosen, heldOut] = searchFusion(methodsOf(three), benchmark);
    std::map<std::string, double> weights;
    for (const TermSpec& term : chosen.method.terms) weights[term.descriptor] = term.weight;
    QCOMPARE_GT(std::min(weights["left"], weights["right"]), 2 * weights["noise"]);

    const Grid singles = evaluateGrid(three, benchmark);
    const float bestSingle = firstTier.of(singles.cells[*bestOf(singles.cells, {})]);
    QCOMPARE_GT(heldOut.overall().scores[Score::FirstTier], bestSingle + 0.1);

    const int computed = source->computed;
    QVERIFY(searchFusion(methodsOf(three), benchmark).heldOut.queries == heldOut.queries);
    QCOMPARE(source->computed, computed);
  }

  void everyTableIsRectangular() {
    Study study = gridStudy(axes);
    study.tables = possibleTables(study);
    QCOMPARE(study.tables.size(), tableKinds().size() - 1);
    for (const std::vector<Subject>& subjects :
         {std::vector{toySubject(2)}, {toySubject(6), toySubject(9)}}) {
      for (const Table& table : runStudy(study, subjects).tables) {
        QVERIFY2(!table.rows.empty() && !table.title.empty(), table.id.c_str());
        for (const auto& row : table.rows) QCOMPARE(row.size(), table.columns.size());
      }
    }
  }

  void poolingWeighsCollectionsByTheirQueries() {
    Study study = gridStudy({{"left"}, {"l1"}});
    study.tables = {"results", "standings"};
    const Report report = runStudy(study, std::vector{toySubject(5), toySubject(15)});
    const Table& results = report.tables[0];
    QCOMPARE(cellAt(results, 2, "collection"), Cell("all"));
    QCOMPARE(numberAt(results, 2, "dcg"),
             (numberAt(results, 0, "dcg") + 3 * numberAt(results, 1, "dcg")) / 4);
    QCOMPARE(numberAt(report.tables[1], 2, "wins"), 2.0F);
  }

  void impossibleRequestsAreRefusedBeforeAnyWork() {
    for (const char* id : {"nonsense", "grid", "tests", "sweep", "best-fusion"})
      QVERIFY_THROWS_EXCEPTION(UsageError, checkStudy({.methods = {defaultMethod()}, .tables = {id}}));
    Study study = gregorStudy();
    study.rerank = true;
    QVERIFY_THROWS_EXCEPTION(UsageError, checkStudy(study));
    study = goodallStudy();
    study.sweep = {"bins", {"8", "-3"}};
    QVERIFY_THROWS_EXCEPTION(UsageError, checkStudy(study));
    study.sweep = {"colour", {"8"}};
    QVERIFY_THROWS_EXCEPTION(UsageError, checkStudy(study));
  }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "studies_test.moc"
