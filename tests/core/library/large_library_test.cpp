#include <QTest>

#include "core/base/random.h"
#include "core/base/rows.h"
#include "core/curation/classifier.h"
#include "core/curation/refinement.h"
#include "core/retrieval/shape/vector_index.h"
#include "core/retrieval/terms.h"
#include "core/samples/samples.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;

namespace {

// Copies are described only once, which makes a large library quick to index.
constexpr std::size_t shapeCount = 1300;
constexpr std::size_t copiesEach = 4;

Sample sampleAt(std::size_t index) {
  return makeSample(index, {.triangles = 400});
}

std::vector<std::size_t> rowsFound(const SearchResult& result) {
  std::vector<std::size_t> rows(result.matches.size());
  std::ranges::transform(result.matches, rows.begin(), &Match::row);
  return rows;
}

/// Notes the greatest total of any stage.
struct LargestStage {
  std::atomic<std::size_t> total = 0;
  Progress progress{{},
                    [this](const Progress::Report& report) { total = std::max(total.load(), report.total); }};
};

}  // namespace

class LargeLibraryTest : public QObject {
  Q_OBJECT

  ScratchCollection scratch_;
  std::shared_ptr<const Collection> collection_;

  void addShape(std::size_t index, std::size_t copies) const {
    const Sample sample = sampleAt(index);
    const std::string bytes = toPly(sample.mesh);
    for (std::size_t copy = 0; copy < copies; ++copy)
      put(scratch_.folder / sample.className / fmt::format("{}-{}.ply", index, copy), bytes);
  }

  [[nodiscard]] std::shared_ptr<const Collection> updated() const {
    Library library = scratch_.open();
    library.update({.extractors = extractorsOf(parseMethod("shape+pmom:l1")), .details = false});
    return library.collection();
  }

  [[nodiscard]] std::vector<std::size_t> someRows(std::size_t count) const {
    std::vector<std::size_t> rows = Random(5).permutation(collection_->size());
    rows.resize(count);
    return rows;
  }

  [[nodiscard]] const std::string& labelAt(std::size_t row) const { return collection_->model(row).label; }

private Q_SLOTS:
  void initTestCase() {
    for (std::size_t index = 0; index < shapeCount; ++index) addShape(index, copiesEach);
    collection_ = updated();
    QVERIFY(collection_->isLarge());
  }

  void aSavedVectorIndexGrowsAndFindsTheNearest() {
    Random random(1);
    std::vector<VectorIndex::Vector> vectors(3000);
    for (auto& vector : vectors) {
      for (int i = 0; i < 8; ++i) vector[16 * i] = static_cast<std::int8_t>(random.uniform(-127, 127));
    }
    VectorIndex half({}, 1500);
    for (const auto& vector : std::span(vectors).first(1500)) half.add(vector);
    VectorIndex whole(half.save(), vectors.size());
    for (const auto& vector : std::span(vectors).subspan(1500)) whole.add(vector);

    std::size_t found = 0;
    for (std::uint32_t item = 0; item < vectors.size(); item += 30) {
      QVERIFY(whole.at(item) == vectors[item]);
      std::vector<float> distances(vectors.size());
      for (std::uint32_t other = 0; other < vectors.size(); ++other)
        distances[other] = whole.distance(vectors[item], other);
      const std::vector<std::uint32_t> near = whole.nearest(vectors[item], 40);
      for (const Neighbour& wanted : nearest(distances, 10)) found += std::ranges::count(near, wanted.row);
    }
    QCOMPARE_GE(found, 990U);
  }

  void searchAgreesWithAnExhaustiveOne_data() {
    QTest::addColumn<QString>("method");
    QTest::addColumn<int>("oneRowIn");
    for (const char* method : {"shape", "default", "shape+pmom:l1", "pmom:l1@rerank"})
      QTest::newRow(method) << method << 1;
    QTest::newRow("filtered") << "shape" << 3;
    QTest::newRow("nearly all filtered out") << "shape" << 400;
  }

  void searchAgreesWithAnExhaustiveOne() {
    QFETCH(QString, method);
    QFETCH(int, oneRowIn);
    const Ranker ranker(parseMethod(method.toStdString()), *collection_);
    std::size_t agreed = 0;
    for (const std::size_t query : someRows(6)) {
      const Admits admits = [&](std::size_t row) { return row % oneRowIn == 0 && row != query; };
      const std::vector<float> all = ranker.distances(query);
      const float tenth = nearest(all, 10, admits).back().distance;
      const SearchResult result = ranker.search(query, {10, admits});
      QCOMPARE(result.matches.size(), 10U);
      for (const Match& match : result.matches) {
        QVERIFY(admits(match.row));
        agreed += all[match.row] <= tenth + 1e-4F ? 1 : 0;
      }
    }
    QCOMPARE_GE(agreed, 57U);
  }

  void anyNumberOfResultsComesInOrder() {
    const SearchResult result = Ranker(defaultMethod(), *collection_).search(std::size_t{7}, {1'000'000, {}});
    std::vector<std::size_t> rows = rowsFound(result);
    sortDistinct(rows);
    QCOMPARE(rows.size(), collection_->size() - 1);
    QVERIFY(std::ranges::is_sorted(result.matches, {}, &Match::distance));
  }

  void aMeshFromOutsideFindsItsModelAndItsClass() {
    const Sample sample = sampleAt(77);
    const Query query = std::make_shared<const Mesh>(transformed(sample.mesh, randomSimilarity(3)));
    const Ranker ranker(defaultMethod(), *collection_);
    const SearchResult result = ranker.search(query);
    QVERIFY(collection_->model(result.matches[0].row).name.starts_with("77-"));
    QVERIFY(!result.nothingClose);
    QVERIFY(ranker.search(std::make_shared<const Mesh>(lopsided())).nothingClose);

    const Suggestion best = Classifier(ranker, collection_->labels()).suggest(query).at(0);
    QCOMPARE(best.label, sample.className);
    QCOMPARE(labelAt(best.support.at(0).row), sample.className);
  }

  void refinementKeepsToTheFilterAndLeavesOutItsExamples() {
    const std::size_t last = collection_->size() - 1;
    const Examples examples{.like = {std::size_t{0}, std::size_t{41}}, .unlike = {last}};
    const auto even = [](std::size_t row) { return row % 2 == 0; };
    const SearchResult result = searchByExamples(Ranker(defaultMethod(), *collection_), examples, {20, even});
    QCOMPARE(result.matches.size(), 20U);
    for (const Match& match : result.matches) {
      QVERIFY(even(match.row) && match.row != 0);
      QCOMPARE(labelAt(match.row), labelAt(0));
    }
  }

  void aFilterMayLeaveNextToNothing() {
    const Ranker ranker(defaultMethod(), *collection_);
    const Query stranger = std::make_shared<const Mesh>(lopsided());
    const Query ball = std::make_shared<const Mesh>(sphere(8));
    for (const std::size_t left : {0, 1, 2, 5}) {
      const SearchOptions options{10, [&](std::size_t row) { return row < left; }};
      for (const Examples& examples :
           {Examples{{stranger}}, Examples{{std::size_t{99}}}, Examples{{stranger, ball}},
            Examples{{std::size_t{99}}, {std::size_t{999}}}}) {
        const SearchResult result = searchByExamples(ranker, examples, options);
        QCOMPARE(result.matches.size(), left);
        for (const Match& match : result.matches) QVERIFY(match.row < left && std::isfinite(match.distance));
      }
    }
  }

  void everyModelGetsItsNeighbours() {
    const Ranker ranker = Ranker(parseMethod("shape"), *collection_).withNeighbours(*collection_);
    std::size_t agreed = 0;
    for (const std::size_t row : someRows(10)) {
      const std::vector<float> all = ranker.distances(row);
      const float eleventh = nearest(all, 12).back().distance;
      for (const Neighbour& other : ranker.neighbours().of(row).first(10)) {
        QVERIFY(other.row != row);
        agreed += all[other.row] <= eleventh + 1e-4F ? 1 : 0;
      }
    }
    QCOMPARE_GE(agreed, 70U);
  }

  void newModelsAreAddedToTheIndexAndVanishedOnesLeave() {
    std::ignore = Ranker(defaultMethod(), *collection_);
    const std::string gone = collection_->model(0).path;
    remove(scratch_.folder / gone);
    addShape(shapeCount, 2);
    const auto grown = updated();

    LargestStage stage;
    const Ranker ranker(defaultMethod(), *grown, stage.progress);
    QCOMPARE(stage.total.load(), 1U);
    const std::string prefix = fmt::format("{}/{}", sampleAt(shapeCount).className, shapeCount);
    QCOMPARE(ranker.search(*grown->rowOfPath(prefix + "-0.ply")).matches[0].row,
             *grown->rowOfPath(prefix + "-1.ply"));
    const std::vector<Match> copies = ranker.search(std::size_t{0}).matches;
    QCOMPARE(
        std::ranges::count_if(
            copies, [&](const Match& match) { return grown->contentOf(match.row) == grown->contentOf(0); }),
        2);
  }
};

QTEST_GUILESS_MAIN(LargeLibraryTest)
#include "large_library_test.moc"
