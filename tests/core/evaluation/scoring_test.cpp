#include <tbb/task_arena.h>

#include <QTest>
#include <atomic>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/evaluation/correlation.h"
#include "core/evaluation/cross_validation.h"
#include "core/evaluation/failures.h"
#include "core/evaluation/ranking.h"
#include "core/evaluation/standings.h"
#include "core/evaluation/statistics.h"

using namespace likeness;
using Rows = std::vector<std::size_t>;

#define COMPARE_NEAR(actual, expected, tolerance) QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)

namespace {

/// Classes of equal size, one after another.
Labels blocks(std::size_t classes, std::size_t size) {
  std::vector<std::string> labels(classes * size);
  for (std::size_t row = 0; row < labels.size(); ++row) labels[row] = std::to_string(100 + row / size);
  return Labels(labels);
}

Matrix noise(std::size_t size, std::uint64_t seed) {
  Random random(seed);
  return Matrix::NullaryExpr(size, size, [&] { return random.uniform(); });
}

Matrix distancesOnLine(const std::vector<float>& points) {
  return Matrix::NullaryExpr(points.size(), points.size(),
                             [&](Eigen::Index i, Eigen::Index j) { return std::abs(points[i] - points[j]); });
}

/// Classes of three, in which every query has the class's value for every score.
Outcome scoring(const std::vector<float>& classValues) {
  Evaluation evaluation;
  for (const float value : classValues) {
    evaluation.classes.emplace_back().scores.values.fill(value);
    evaluation.queries.insert(evaluation.queries.end(), 3, evaluation.classes.back().scores);
    evaluation.classSizes.push_back(3);
  }
  return {{}, std::make_shared<const Evaluation>(evaluation)};
}

}  // namespace

class ScoringTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void smallClassesAreDistractorsUntilALevelJoinsThem() {
    const Labels labels({"pot > jar", "pot > cup", "pot > jar", "", "pot > jar", "-1", "-1", "-1"});
    QCOMPARE(labels.queries(), (Rows{0, 2, 4}));
    QCOMPARE(labels.classes().front().name, "jar");
    QVERIFY(!labels.classOf(1));
    QCOMPARE(labels.depth(), 2U);
    QCOMPARE(labels.atLevel(1).queries(), (Rows{0, 1, 2, 4}));
    QCOMPARE(labels.atLevel(9), labels);
    QVERIFY_THROWS_EXCEPTION(Error, evaluateChance(Labels({"a", "a", "b"}), Protocol::Psb));
  }

  void psbScoresOfOneQuery() {
    const auto [scores, curve] = scoreQuery(std::vector<ListRank>{40, 1, 8, 4}, 100, Protocol::Psb);
    QCOMPARE(scores[Score::NearestNeighbour], 1.0F);
    QCOMPARE(scores[Score::FirstTier], 0.5F);
    QCOMPARE(scores[Score::SecondTier], 0.75F);
    QCOMPARE(scores[Score::EMeasure], 6.0F / 36);
    QCOMPARE(scores[Score::FMeasure], 6.0F / 36);
    QCOMPARE(scores[Score::Dcg], (1 + 0.5F + 1.0F / 3 + 1 / std::log2(40.0F)) / (2.5F + 1 / std::log2(3.0F)));
    QCOMPARE(scores[Score::AveragePrecision], (1 + 0.5F + 0.375F + 0.1F) / 4);
    QVERIFY(std::isnan(curve[3]));
    QCOMPARE(curve[4], 1.0F);
    QCOMPARE(curve[5], 0.9F);
    QCOMPARE(curve[19], 0.1F);
  }

  void goodallCountsTheQuery() {
    // With the query first, the hits are at 1, 3, 10 and 100.
    const Scores scores = scoreQuery(std::vector<ListRank>{2, 9, 99}, 200, Protocol::Goodall).scores;
    QCOMPARE(scores[Score::NearestNeighbour], 0.0F);
    QCOMPARE(scores[Score::FirstTier], 0.5F);
    QCOMPARE(scores[Score::FMeasure], 6.0F / 36);
    QCOMPARE(scores[Score::EMeasure], 3.75F / 33);
    const float third = 1 / std::log10(3.0F);
    QCOMPARE(scores[Score::Dcg], (2.5F + third) / (1 + 1 / std::log10(2.0F) + third + 1 / std::log10(4.0F)));
  }

  void countingAgreesWithSorting() {
    Random random(3);
    for (std::size_t size = 2; size < 140; size += 3) {
      const std::array values = {-INFINITY, -2.0F, -0.0F, 0.0F, 1e-40F, 1.0F, 3.0F, INFINITY};
      std::vector<float> distances(size);
      for (float& distance : distances) distance = values[random.below(values.size())];
      const std::size_t query = random.below(size);
      const Ranking ranking(size);

      const Rows list = ranking.list(distances, query);
      QVERIFY(std::ranges::is_sorted(list, {}, [&](std::size_t row) { return distances[row]; }));
      std::vector<ListRank> places(size - 1);
      std::iota(places.begin(), places.end(), 1);
      QCOMPARE(ranking.ranksOf(list, distances, query), places);
    }
  }

  void tiesAndNoiseScoreAsChance() {
    const Labels labels = blocks(20, 25);
    const Performance chance = evaluateChance(labels, Protocol::Psb).overall();
    QCOMPARE(chance.scores[Score::FirstTier], 24.0F / 499);
    for (const Matrix& distances : {noise(500, 1), Matrix::Zero(500, 500).eval()}) {
      const Performance measured = evaluate(rowsOf(distances), labels, Protocol::Psb).overall();
      for (const Score score : allScores) COMPARE_NEAR(measured.scores[score], chance.scores[score], 0.02);
      COMPARE_NEAR(measured.curve[9], chance.curve[9], 0.005);
    }
  }

  void resultsDoNotDependOnThreads() {
    const Matrix distances = noise(200, 2);
    const auto run = [&] { return evaluate(rowsOf(distances), blocks(20, 10), Protocol::Psb); };
    const Evaluation alone = tbb::task_arena(1).execute(run);
    QVERIFY(alone.queries == run().queries);
    QVERIFY(alone.overall().scores == run().overall().scores);
  }

  void queriesAreAskedForInShortRunsOfRows() {
    std::vector<std::string> names(200);
    for (std::size_t row = 0; row < names.size(); ++row)
      names[row] = row % 90 == 0 ? "" : row % 2 == 0 ? "even" : "odd";
    const Labels labels(names);
    const Matrix distances = noise(200, 3);
    std::atomic<std::size_t> calls = 0;
    std::atomic<std::size_t> rows = 0;
    std::vector<float> seen(labels.queries().size());
    const auto counted = [&](std::size_t first, std::size_t count) {
      ++calls;
      rows += count;
      return rowsOf(distances)(first, count);
    };
    forEachQuery(counted, labels, {},
                 [&](std::size_t index, std::span<const float> row) { seen[index] = row[0]; });
    QCOMPARE(rows.load(), 197U);
    QCOMPARE(calls.load(), 7U);
    for (std::size_t index = 0; index < seen.size(); ++index)
      QCOMPARE(seen[index], distances(labels.queries()[index], 0));
  }

  void failuresShowWhatIsMistakenForWhat() {
    // Row 2 lies among the second class, and the distractor among the first.
    const Labels labels({"a", "a", "a", "b", "b", "b", "b", ""});
    const Matrix distances = distancesOnLine({0, 1, 30, 20, 21, 23, 24.5, 2.5});
    const Evaluation evaluation = evaluate(rowsOf(distances), labels, Protocol::Psb);
    QCOMPARE(evaluation.overall().scores[Score::FirstTier], 5.0F / 7);
    QCOMPARE(evaluation.overall(Averaging::ByClass).scores[Score::FirstTier], 2.0F / 3);
    QCOMPARE(worstClasses(evaluation, Score::FirstTier), (Rows{0, 1}));
    QCOMPARE(worstQueries(evaluation, labels.classes()[0], Score::FirstTier), (Rows{2, 0, 1}));

    const Failures failures = findFailures(rowsOf(distances), labels);
    QVERIFY(failures.confusion.isApprox(Matrix{{1.0F / 3, 1.0F / 3, 1.0F / 3}, {0, 1, 0}}));
    using enum TierImage::Tier;
    QVERIFY(std::ranges::equal(std::span(failures.tiers.pixels).subspan(2 * 7, 7),
                               std::array{None, None, None, Second, Second, First, NearestNeighbour}));

    const QueryReview review = reviewQuery(rowOf(distances, 2), 2, labels, Protocol::Psb, 2);
    QCOMPARE(review.top.front().row, 6U);
    QCOMPARE(review.missed.back().rank, 7U);
    QVERIFY(review.performance.scores == evaluation.queries[2]);
  }

  void standingsPassOverWhatIsNotApplicable() {
    const Grid grid{
        {"x", "y"},
        {"a", "b", "c"},
        {scoring({0.5, 0.25}), scoring({0.5, 0.5}), {}, scoring({1, 1}), scoring({1, 1}), scoring({0, 0})}};
    QCOMPARE(placesOf(grid.row(0), {}), (Rows{2, 1, 0}));
    QCOMPARE(placesOf(grid.row(1), {}), (Rows{1, 1, 3}));
    const std::vector<Standing> standings = standingsOf(grid, {});
    QCOMPARE(standings[1].mean, 0.75F);
    QCOMPARE(standings[1].wins, 2U);
    QCOMPARE(standings[1].pairwiseWins, (Rows{1, 0, 1}));
    QCOMPARE(standings[2].topThree, 1U);
    QCOMPARE(shareOfClasses(grid.row(0)), (std::vector<float>{0.25, 0.75, 0}));

    // Once that cell is known not to apply, its row counts in no column's mean.
    Grid known = grid;
    known.cells[2].reason = "not applicable";
    QCOMPARE(standingsOf(known, {})[1].mean, 1.0F);
  }

  void pairedTestsMatchStudentsTable() {
    // Student's own data on sleep: t = 4.0621 on 9 degrees of freedom.
    const std::vector<float> first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2};
    const std::vector<float> second = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
    COMPARE_NEAR(pairedTest(first, second), 0.002833, 1e-6);
    // t = 2√3 on 2 degrees, where p = 1 - t / √(2 + t²).
    COMPARE_NEAR(pairedTest(std::vector<float>{1, 2, 3}, std::vector<float>(3)), 1 - std::sqrt(6.0 / 7),
                 1e-9);
    QCOMPARE(pairedTest(first, first), 1.0);
    QCOMPARE(holmCorrected(std::vector{0.25, 0.125, 0.15625}), (std::vector{0.375, 0.375, 0.375}));

    const std::vector outcomes = {
        scoring({0.5, 0.7, 0.9}), scoring({0.1, 0.2, 0.3}), scoring({0.8, 0.7, 0.5}), {}};
    const std::vector<double> p = testAgainstBest(outcomes, {});
    QVERIFY(p[0] == 1 && p[1] < significanceLevel && p[2] > significanceLevel && std::isnan(p[3]));
  }

  void intervalsHaveTheNormalWidth() {
    std::vector<float> values(400);
    std::fill_n(values.begin(), 200, 1);
    const Outcome outcome = scoring(values);
    const Interval byClass = confidenceIntervals(*outcome.evaluation, Averaging::ByClass)[Score::Dcg];
    COMPARE_NEAR(byClass.low, 0.5 - 1.96 * 0.5 / 20, 0.005);
    COMPARE_NEAR(byClass.high, 0.5 + 1.96 * 0.5 / 20, 0.005);
    COMPARE_NEAR(confidenceIntervals(*outcome.evaluation)[Score::Dcg].low, 0.5 - 0.98 / std::sqrt(1200),
                 0.003);
  }

  void crossValidationRemovesTheWinnersLuck() {
    const Labels labels = blocks(20, 5);
    std::vector<Outcome> outcomes(150);
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      outcomes[i].evaluation =
          std::make_shared<Evaluation>(evaluate(rowsOf(noise(100, i)), labels, Protocol::Psb));
    const Criterion firstTier;
    const float chance = 4.0F / 99;
    QCOMPARE_GT(firstTier.of(outcomes[*bestOf(outcomes, firstTier)]), chance + 0.02);
    QCOMPARE_LT(firstTier.of(crossValidatedBest(outcomes, firstTier)), chance + 0.015);

    float picked = 0;
    float heldOut = 0;
    for (const ClassChoice& choice : bestForEachClass(outcomes, Score::FirstTier)) {
      picked += choice.score / 20;
      heldOut += choice.heldOut / 20;
    }
    QCOMPARE_GT(picked, chance + 0.1);
    QCOMPARE_LT(heldOut, chance + 0.03);
  }

  void listsAgreeAsByHand() {
    // The other rows come as 1 2 3 4, as 2 1 4 3 and as 4 3 2 1.
    const Matrix same{{0, 1, 2, 3, 4}};
    const Matrix swapped{{0, 2, 1, 4, 3}};
    const Matrix reversed{{0, 4, 3, 2, 1}};
    const auto result =
        agreements(std::vector{rowsOf(same), rowsOf(swapped), rowsOf(reversed)}, Rows{0}, 5, 3);
    QCOMPARE(result[0][1].spearman, 0.6F);
    QCOMPARE(result[0][1].kendall, 1.0F / 3);
    QCOMPARE(result[1][0].overlap, 2.0F / 3);
    QCOMPARE(result[0][2].spearman, -1.0F);
    QCOMPARE(result[0][2].kendall, -1.0F);
    QCOMPARE(spearman(std::vector<float>{1, 2, 2, 9}, std::vector<float>{1, 2, 3, 4}), std::sqrt(0.9));
  }

  void tilesAreDiagonalOnlyWhereMethodsAgree() {
    const Labels labels = blocks(10, 20);
    const RelevantRanks first = relevantRanks(rowsOf(noise(200, 1)), labels);
    const RelevantRanks second = relevantRanks(rowsOf(noise(200, 2)), labels);
    const Tile same = tileOf(rankedPairs(first, first, labels), 200, {.quantile = 0.5, .bins = 10});
    const Eigen::Map<const Eigen::Matrix<std::uint32_t, 10, 10>> counts(same.counts.data());
    QCOMPARE(same.ranksPerBin, 10U);
    QCOMPARE(counts.trace(), counts.sum());
    QCOMPARE(counts.sum(), std::ranges::count_if(first, [](ListRank rank) { return rank <= 100; }));
    QCOMPARE(same.correlation, 1.0F);
    COMPARE_NEAR(tileOf(rankedPairs(first, second, labels), 200).correlation, 0, 0.05);

    const std::vector<RankedPair> ofClass = rankedPairs(first, second, labels, 3);
    QCOMPARE(ofClass.size(), 20U * 19);
    QCOMPARE(ofClass[0].first, Ranking(200).ranksOfAll(rowOf(noise(200, 1), 60), 60)[61]);
  }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
