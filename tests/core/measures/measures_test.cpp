#include <hwy/targets.h>
#include <tbb/task_arena.h>

#include <QScopeGuard>
#include <QTest>
#include <algorithm>
#include <limits>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/measures/prepared_vectors.h"
#include "tests/core/measures/oracle.h"

using namespace likeness;

namespace {

using Limits = std::numeric_limits<float>;

Matrix drawn(int rows, int length, const std::function<float(Random&)>& draw) {
  Random random(rows * 1000 + length);
  Matrix vectors(rows, length);
  for (float& value : vectors.reshaped()) value = draw(random);
  return vectors;
}

Matrix signedVectors(int rows, int length) {
  return drawn(rows, length, &Random::normal);
}

/// Adds a zero vector, a copy and a near copy.
Matrix withHardRows(Matrix vectors) {
  vectors.row(0).setZero();
  vectors.row(1) = vectors.row(3);
  vectors.row(2) = vectors.row(3) * 1.0001F;
  return vectors;
}

std::map<std::string, Matrix> collections() {
  const auto sparse = [](Random& random) { return random.below(5) == 0 ? random.uniform() : 0; };
  const auto manyMagnitudes = [](Random& random) { return std::exp(8 * random.normal()); };
  Matrix unitSum = signedVectors(37, 64).cwiseAbs();
  unitSum.array().colwise() /= unitSum.rowwise().sum().array().eval();
  return {{"signed", withHardRows(signedVectors(37, 101))},
          {"sparse", withHardRows(drawn(37, 90, sparse))},
          {"unit sum", unitSum},
          {"nearly equal", signedVectors(37, 64).array() + 500},
          {"many magnitudes", drawn(37, 52, manyMagnitudes)},
          {"huge", withHardRows(signedVectors(37, 8)) * 1e22F},
          {"tiny", withHardRows(signedVectors(37, 8)) * 1e-17F},
          {"two values", withHardRows(signedVectors(37, 2))}};
}

Eigen::ArrayXXd expectedDistances(const std::string& id, const Matrix& queries, const Matrix& collection) {
  const oracle::Formula formula = oracle::formulaOf(id, collection);
  return Eigen::ArrayXXd::NullaryExpr(queries.rows(), collection.rows(), [&](Eigen::Index i, Eigen::Index j) {
    return std::min<double>(formula(oracle::vectorOf(queries, i), oracle::vectorOf(collection, j)),
                            Limits::max());
  });
}

std::vector<float> valuesOf(const Matrix& matrix, int row) {
  return {rowOf(matrix, row).begin(), rowOf(matrix, row).end()};
}

Measure currentMeasure() {
  return measureById(QTest::currentDataTag());
}

void addEveryMeasure() {
  QTest::addColumn<bool>("listed");
  for (const Measure& measure : measures()) QTest::newRow(measure.id.c_str()) << true;
  for (const char* id : {"l1.5", "l7"}) QTest::newRow(id) << false;
}

}  // namespace

class MeasuresTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void matchesItsFormulaOnEveryInstructionSet_data() { addEveryMeasure(); }
  void matchesItsFormulaOnEveryInstructionSet() {
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const auto& [name, collection] : collections()) {
      Matrix queries = collection.topRows(11);
      queries.bottomRows(5) = (collection.middleRows(10, 5) + collection.middleRows(20, 5)) / 2;
      const Eigen::ArrayXXd expected = expectedDistances(currentMeasure().id, queries, collection);
      const Eigen::ArrayXXd tolerance = 2e-4 * expected + 2e-5 * expected.mean();
      const PreparedVectors prepared(currentMeasure(), collection);
      for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        const Eigen::ArrayXXd errors = (prepared.distances(queries).cast<double>().array() - expected).abs();
        QVERIFY2((errors <= tolerance).all(), (name + " with " + hwy::TargetName(target)).c_str());
      }
    }
  }

  void everyWayOfAskingAgreesExactly_data() { addEveryMeasure(); }
  void everyWayOfAskingAgreesExactly() {
    const Matrix vectors = withHardRows(signedVectors(601, 19));
    const PreparedVectors prepared(currentMeasure(), vectors);
    const Matrix all = prepared.allPairs();
    QVERIFY(all == prepared.distances(vectors));
    QVERIFY(all == tbb::task_arena(1).execute([&] { return prepared.allPairs(); }));
    QVERIFY(prepared.rows(30, 45) == all.middleRows(30, 45));
    for (const int row : {0, 3, 256, 600}) {
      QCOMPARE(prepared.distancesFrom(row), valuesOf(all, row));
      QCOMPARE(prepared.distances(rowOf(vectors, row)), valuesOf(all, row));
    }
    QCOMPARE(all == all.transpose(), currentMeasure().id != "kl");
    QVERIFY(all.diagonal().tail(600).isZero(0));
    QCOMPARE(all(1, 3), 0.0F);
  }

  void anyInputGivesFiniteDistances_data() { addEveryMeasure(); }
  void anyInputGivesFiniteDistances() {
    const std::array awkward{0.0F,
                             -0.0F,
                             1.0F,
                             -1.0F,
                             Limits::max(),
                             Limits::lowest(),
                             Limits::min(),
                             Limits::denorm_min(),
                             Limits::infinity(),
                             -Limits::infinity(),
                             Limits::quiet_NaN()};
    for (const int length : {0, 1, 2, 3, 40}) {
      const Matrix wild =
          drawn(40, length, [&](Random& random) { return awkward[random.below(awkward.size())]; });
      for (const Matrix& collection : {wild, signedVectors(1, length), Matrix(Matrix::Zero(3, length)),
                                       Matrix(signedVectors(5, length) * 1e-40F)}) {
        const Matrix distances = PreparedVectors(currentMeasure(), collection).distances(wild);
        QVERIFY(distances.allFinite());
        QVERIFY(distances.minCoeff() >= 0);
      }
    }
    const PreparedVectors none(currentMeasure(), Matrix());
    QCOMPARE(none.allPairs().size(), 0);
    QVERIFY(none.distances(std::vector{1.0F, 2.0F}).empty());
  }

  void knownValues() {
    const auto distance = [](const char* id) {
      return PreparedVectors(measureById(id), Matrix{{0, 0, 1}}).distances(std::vector{1.0F, 0.0F, 0.0F})[0];
    };
    QCOMPARE(distance("l1"), 2.0F);
    QCOMPARE(distance("l0.5"), 4.0F);
    QCOMPARE(distance("chi2"), 1.0F);
    QCOMPARE(distance("emd"), 2.0F);
    QCOMPARE(distance("ks"), 1.0F);
    QCOMPARE(distance("cosine"), 1.0F);
    QCOMPARE(distance("l1000"), std::pow(2.0F, 0.001F));
    QVERIFY(std::abs(distance("jsd") - 2 * std::log(2.0F)) < 2e-4F);
  }

  void lowPowersHoldOverEveryExponent() {
    Matrix gaps(2400, 1);
    for (int row = 0; row < gaps.rows(); ++row)
      gaps(row, 0) = std::exp2(row / 10.0F - 120) * (row % 2 == 0 ? 1 : -1);
    // With one value, the root undoes the power.
    for (const char* id : {"l0.01", "l0.1", "l0.5", "l0.99"}) {
      const auto distances = PreparedVectors(measureById(id), gaps).distances(std::vector{0.0F});
      for (int row = 0; row < gaps.rows(); ++row)
        QVERIFY2(std::abs(distances[row] / std::abs(gaps(row, 0)) - 1) < 3e-4, id);
    }
  }

  void rootsTooLargeForAFloatKeepTheirOrder() {
    Matrix collection(400, 472);
    for (int row = 0; row < 400; ++row) collection.row(row).setConstant(1e10F * std::pow(1.05F, row));
    const auto distances =
        PreparedVectors(measureById("l0.1"), collection).distances(std::vector<float>(472));
    QVERIFY(std::abs(distances.front() / (1e10 * std::pow(472, 10)) - 1) < 1e-3);
    QVERIFY(distances.back() > 3e38F && std::isfinite(distances.back()));
    QVERIFY(std::ranges::adjacent_find(distances, std::greater_equal()) == distances.end());
  }

  void oneWildModelLeavesTheOthersTheirDigits() {
    Matrix vectors = signedVectors(20, 16);
    vectors.row(0) *= 1e12F;
    const float distance = PreparedVectors(measureById("l2"), vectors).allPairs()(4, 9);
    QCOMPARE(distance, (vectors.row(4) - vectors.row(9)).norm());
  }

  void lookup() {
    QCOMPARE(measures().size(), 21U);
    for (const Measure& measure : measures()) {
      QCOMPARE(measureById(measure.id).name.str(), measure.name.str());
      QVERIFY(!measure.explanation.str().empty());
    }
    QCOMPARE(measureById("L0.50").id, "l0.5");
    QCOMPARE(measureById("l2.0").id, "l2");
    for (const char* id : {"", "l", "l0", "l-1", "lnan", "linf", "l1x", "l1e999", "manhattan"}) {
      QVERIFY_THROWS_EXCEPTION(UsageError, measureById(id));
    }
  }

  void appliesToSingleNumbersOnlyIfItCanTellThemApart_data() { addEveryMeasure(); }
  void appliesToSingleNumbersOnlyIfItCanTellThemApart() {
    const bool tellsApart = PreparedVectors(currentMeasure(), Matrix{{1}, {3}}).allPairs()(0, 1) > 1e-6F;
    QCOMPARE(appliesTo(currentMeasure(), 1), tellsApart);
    QVERIFY(appliesTo(currentMeasure(), 2));
  }

  void refusesAnotherLengthAndCanBeCancelled() {
    const PreparedVectors prepared(measureById("l1"), signedVectors(5, 4));
    QVERIFY_THROWS_EXCEPTION(Error, std::ignore = prepared.distances(signedVectors(2, 3)));
    std::stop_source stop;
    const Progress progress(stop.get_token(), [&](const Progress::Report&) { stop.request_stop(); });
    QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = prepared.allPairs(progress));
  }
};

QTEST_APPLESS_MAIN(MeasuresTest)
#include "measures_test.moc"
