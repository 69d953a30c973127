#include "core/retrieval/ranker.h"

#include <tbb/global_control.h>

#include <Eigen/LU>
#include <QTest>

#include "core/retrieval/diffusion.h"
#include "core/samples/samples.h"
#include "tests/support/memory_source.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

std::vector<Mesh> artefacts(std::size_t count, std::size_t first = 0) {
  std::vector<Mesh> meshes;
  meshes.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    meshes.push_back(makeSample(first + i, {.triangles = 1500, .randomPose = true}).mesh);
  return meshes;
}

Query outside(Mesh mesh) {
  return std::make_shared<const Mesh>(std::move(mesh));
}

bool sameClass(std::size_t a, std::size_t b) {
  return a % sampleClassCount == b % sampleClassCount;
}

}  // namespace

class RankerTest : public QObject {
  Q_OBJECT

  static constexpr std::size_t perClass = 6;
  const test::MemorySource source_{artefacts(perClass * sampleClassCount)};
  const Ranker ranker_{defaultMethod(), source_};

private Q_SLOTS:
  void modelsFindTheirOwnClass() {
    std::size_t hits = 0;
    for (std::size_t query = 0; query < source_.size(); ++query) {
      const SearchResult result = ranker_.search(query, {.count = perClass - 1, .admits = {}});
      QCOMPARE(result.matches.size(), perClass - 1);
      QVERIFY(std::ranges::is_sorted(result.matches, {}, &Match::distance));
      for (const Match& match : result.matches) {
        QVERIFY(match.row != query);
        hits += sameClass(match.row, query) ? 1 : 0;
      }
    }
    QVERIFY(hits > 0.85 * source_.size() * (perClass - 1));
  }

  void newModelsFindTheirOwnClass() {
    const std::vector<Mesh> queries = artefacts(2 * sampleClassCount, source_.size());
    std::size_t hits = 0;
    std::size_t close = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const SearchResult result = ranker_.search(outside(queries[i]));
      hits += sameClass(result.matches[0].row, i) ? 1 : 0;
      close += result.nothingClose ? 0 : 1;
    }
    QVERIFY(hits >= 0.9 * queries.size());
    QVERIFY(close >= 0.9 * queries.size());
  }

  void aMovedCopyFindsItsOriginalFirst() {
    for (std::size_t row = 0; row < source_.size(); row += 3) {
      const Match first =
          ranker_.search(outside(transformed(source_.mesh(row), test::randomSimilarity(row)))).matches[0];
      QCOMPARE(first.row, row);
      QVERIFY(first.similarity > 0.9F);
    }
  }

  void aStrangerIsCalledOne() {
    const SearchResult result = ranker_.search(outside(test::lopsided()));
    QVERIFY(result.nothingClose);
    QVERIFY(result.matches[0].similarity < 0.5F);
  }

  void filtersApplyAfterRerankingAndBeforeTheCut() {
    const auto odd = [](std::size_t row) { return row % 2 == 1; };
    std::vector<Match> all = ranker_.search(std::size_t{4}, {.count = source_.size(), .admits = {}}).matches;
    std::erase_if(all, [&](const Match& match) { return !odd(match.row); });
    const std::vector<Match> filtered = ranker_.search(std::size_t{4}, {.count = 20, .admits = odd}).matches;
    QVERIFY(std::ranges::equal(filtered, std::span(all).first(20), {}, &Match::row, &Match::row));
  }

  void theMatrixHoldsWhatSearchRanksBy() {
    const Matrix matrix = ranker_.matrix({});
    for (std::size_t row = 0; row < source_.size(); ++row) {
      const std::vector<float> distances = ranker_.distances(row);
      QVERIFY(std::ranges::equal(distances, rowOf(matrix, row),
                                 [](float a, float b) { return std::abs(a - b) < 1e-4F; }));
    }
  }

  void threadsDoNotChangeResults() {
    const Matrix many = ranker_.matrix({});
    const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
    QVERIFY(Ranker(defaultMethod(), source_).matrix({}) == many);
  }

  void diffusionEqualsTheDenseInverse() {
    const NeighbourGraph graph(ranker_.neighbours());
    const Eigen::Index size = graph.size();
    Eigen::MatrixXf system = Eigen::MatrixXf::Identity(size, size);
    for (Eigen::Index row = 0; row < size; ++row) {
      for (const auto& [other, weight] : graph.links(row)) system(row, other) -= 0.97F * weight;
    }
    const Eigen::MatrixXf profiles =
        system.inverse().array().max(0).pow(0.75F).matrix().colwise().normalized();
    const Diffusion diffusion(Diffusion::compute(graph, {}), size);
    for (std::uint32_t row = 0; row < graph.size(); ++row) {
      const Link own{row, 1};
      const std::vector<float> cosines = diffusion.similarities({&own, 1});
      for (Eigen::Index other = 0; other < size; ++other) {
        QVERIFY(std::abs(cosines[other] - profiles.col(row).dot(profiles.col(other))) < 0.002F);
      }
    }
  }

  void anySizeOfCollectionWorks() {
    for (const std::size_t size : {0, 1, 2, 3, 5, 17}) {
      const test::MemorySource source(artefacts(size));
      const Ranker ranker(defaultMethod(), source);
      QVERIFY(ranker.matrix({}).allFinite());
      const SearchResult result = ranker.search(outside(artefacts(1).front()), {.count = 100, .admits = {}});
      QCOMPARE(result.matches.size(), size);
      if (size == 0) continue;
      QCOMPARE(result.matches[0].row, 0U);
      QVERIFY(!result.nothingClose);
      const SearchResult stranger = ranker.search(outside(test::lopsided()));
      QVERIFY(stranger.nothingClose);
      QVERIFY(stranger.matches[0].distance < 2);
      QCOMPARE(ranker.search(std::size_t{0}, {.count = 100, .admits = {}}).matches.size(), size - 1);
    }
  }

  void copiesComeFirstAndDoNotHideTheirClass() {
    constexpr std::size_t copies = 30;
    std::vector<Mesh> meshes = artefacts(source_.size());
    meshes.insert(meshes.end(), copies, source_.mesh(0));
    const Ranker ranker(defaultMethod(), test::MemorySource(meshes));
    const std::vector<Match> matches =
        ranker.search(std::size_t{0}, {.count = copies + 5, .admits = {}}).matches;
    const std::vector<Match> without = ranker_.search(std::size_t{0}, {.count = 5, .admits = {}}).matches;
    for (std::size_t i = 0; i < copies; ++i) QVERIFY(matches[i].row >= source_.size());
    QVERIFY(std::ranges::equal(std::span(matches).last(5), without, {}, &Match::row, &Match::row));

    const Ranker allAlike(defaultMethod(), test::MemorySource(std::vector(3, source_.mesh(0))));
    QVERIFY(allAlike.matrix({}).allFinite());
    QVERIFY(allAlike.search(std::size_t{1}).matches[0].similarity > 0.99F);
  }
};

QTEST_GUILESS_MAIN(RankerTest)
#include "ranker_test.moc"
