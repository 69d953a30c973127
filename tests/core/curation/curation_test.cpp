#include <tbb/global_control.h>

#include <QTest>
#include <set>

#include "core/base/random.h"
#include "core/curation/classifier.h"
#include "core/curation/feedback_trial.h"
#include "core/curation/groups.h"
#include "core/curation/map.h"
#include "core/curation/refinement.h"
#include "core/samples/samples.h"
#include "tests/support/memory_source.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

constexpr std::size_t perClass = 8;
constexpr std::size_t originals = perClass * sampleClassCount;

Mesh artefact(std::size_t index) {
  return makeSample(index, {.triangles = 1000, .randomPose = true}).mesh;
}

std::vector<Mesh> artefacts(std::size_t count, const std::vector<std::size_t>& copied = {}) {
  std::vector<Mesh> meshes;
  meshes.reserve(count + copied.size());
  for (std::size_t i = 0; i < count; ++i) meshes.push_back(artefact(i));
  for (const std::size_t i : copied) meshes.push_back(meshes[i]);
  return meshes;
}

std::string classOf(std::size_t index) {
  return "class " + std::to_string(index % sampleClassCount);
}

/// The two last rows are copies of the first.
std::vector<std::string> trueLabels() {
  std::vector<std::string> labels(originals + 2, classOf(0));
  for (std::size_t row = 0; row < originals; ++row) labels[row] = classOf(row);
  return labels;
}

Query outside(Mesh mesh) {
  return std::make_shared<const Mesh>(std::move(mesh));
}

std::vector<std::size_t> rowsOf(const SearchResult& result) {
  std::vector<std::size_t> rows;
  std::ranges::transform(result.matches, std::back_inserter(rows), &Match::row);
  return rows;
}

std::size_t countOfClass(const SearchResult& result, std::size_t index) {
  return std::ranges::count(rowsOf(result), classOf(index),
                            [](std::size_t row) { return trueLabels()[row]; });
}

}  // namespace

class CurationTest : public QObject {
  Q_OBJECT

  const test::MemorySource source_{artefacts(originals, {0, 0})};
  const Ranker ranker_{defaultMethod(), source_};
  /// A method with mistakes for feedback to mend, and negative distances.
  const Ranker weak_{parseMethod("d2:l1+cor:l1@zscore"), source_};

private Q_SLOTS:
  void oneExampleIsAPlainSearch() {
    QCOMPARE(rowsOf(searchByExamples(ranker_, {{5UL, 5UL}})), rowsOf(ranker_.search(5UL)));
  }

  void severalExamplesFindEachKind() {
    for (const Examples& examples : {Examples{{1UL, 9UL}}, Examples{{outside(artefact(originals + 1)),
                                                                     outside(artefact(originals + 9))}}}) {
      const SearchResult result = searchByExamples(ranker_, examples, {2 * perClass - 2, {}});
      QVERIFY(countOfClass(result, 1) >= perClass / 2);
      QVERIFY(countOfClass(result, 9) >= perClass / 2);
      QVERIFY(!result.nothingClose);
    }
  }

  void notThisHoldsBackItsKind() {
    for (std::size_t query = 0; query < sampleClassCount; ++query) {
      const std::vector<std::size_t> before = rowsOf(weak_.search(query, {2 * perClass, {}}));
      const std::size_t stranger =
          *std::ranges::find_if(before, [&](std::size_t row) { return trueLabels()[row] != classOf(query); });
      const std::size_t kind = stranger < originals ? stranger : 0;
      const SearchOptions others{perClass, [&](std::size_t row) { return row != stranger; }};
      QVERIFY(countOfClass(searchByExamples(weak_, {{query}, {stranger}}, others), kind) <=
              countOfClass(searchByExamples(weak_, {{query, stranger}}, others), kind));
    }
    const FeedbackTrial trial = simulateFeedback(weak_, Labels(trueLabels()), 5);
    QVERIFY(trial.queries > originals / 2);
    QVERIFY2(trial.after > trial.before + 0.05, qPrintable(QString::number(trial.after - trial.before)));
  }

  void refinedResultsKeepTheirPromises() {
    Random random(3);
    for (int round = 0; round < 20; ++round) {
      const std::vector<std::size_t> rows = random.permutation(source_.size());
      const SearchOptions even{source_.size(), [](std::size_t row) { return row % 2 == 0; }};
      const Ranker& ranker = round % 2 == 0 ? ranker_ : weak_;
      const SearchResult result = searchByExamples(ranker, {{rows[0], rows[1]}, {rows[2], rows[3]}}, even);
      const SearchResult turned = searchByExamples(ranker, {{rows[1], rows[0]}, {rows[3], rows[2]}}, even);

      std::set<std::size_t> expected;
      std::ranges::copy_if(std::span(rows).subspan(4), std::inserter(expected, expected.end()), even.admits);
      const std::vector<std::size_t> found = rowsOf(result);
      QVERIFY(std::ranges::is_permutation(found, expected));
      QVERIFY(std::ranges::is_sorted(result.matches, {}, &Match::distance));
      for (std::size_t i = 0; i < found.size(); ++i)
        QVERIFY(std::abs(result.matches[i].distance - turned.matches[i].distance) < 1e-4F);
    }
  }

  void contradictionsAreRefused() {
    QVERIFY_THROWS_EXCEPTION(UsageError, searchByExamples(ranker_, {{}, {1UL}}));
    QVERIFY_THROWS_EXCEPTION(UsageError, searchByExamples(ranker_, {{1UL, 2UL}, {2UL}}));
  }

  void unlabelledModelsGetTheirClass() {
    std::vector<std::string> labels = trueLabels();
    for (std::size_t row = 20; row < 40; ++row) labels[row] = row % 2 == 0 ? "" : "-1";
    const std::vector<Proposal> proposals = Classifier(ranker_, labels).unlabelled();
    QCOMPARE(proposals.size(), 20);
    std::size_t confident = 0;
    for (const auto& [row, suggestion] : proposals) {
      if (suggestion.confident) QCOMPARE(suggestion.label, classOf(row));
      confident += suggestion.confident ? 1 : 0;
      QVERIFY(suggestion.confidence <= proposals.front().suggestion.confidence);
      QVERIFY(!suggestion.support.empty());
      for (const Match& match : suggestion.support) QCOMPARE(labels[match.row], suggestion.label);
    }
    QVERIFY(confident >= 12);
    QVERIFY(Classifier(ranker_, std::vector<std::string>(labels.size())).unlabelled().empty());
  }

  void newModelsGetTheirClassAndStrangersNone() {
    const Classifier classifier(ranker_, trueLabels());
    std::size_t right = 0;
    for (std::size_t i = originals; i < originals + sampleClassCount; ++i)
      right += classifier.suggest(outside(artefact(i))).front().label == classOf(i) ? 1 : 0;
    QVERIFY(right >= sampleClassCount - 1);
    QVERIFY(!classifier.suggest(outside(test::box({1, 2, 3}))).front().confident);
  }

  void copiesHaveNoVote() {
    std::vector<std::string> labels = trueLabels();
    labels[0] = labels[originals] = labels[originals + 1] = "copied";
    const Classifier classifier(ranker_, labels);
    for (const Query& query : {Query(0UL), Query(originals), outside(source_.mesh(0))})
      QCOMPARE(classifier.suggest(query).front().label, classOf(0));
    std::ranges::replace_if(labels, [](const std::string& label) { return label != "copied"; }, "");
    QCOMPARE(Classifier(ranker_, labels).suggest(sampleClassCount).front().support.size(), 1);
    labels = trueLabels();

    const std::size_t nearest = classifier.suggest(1UL).front().support.front().row;
    const DuplicateGroup group{1, {{{1, nearest}, {}}}};
    QVERIFY(Classifier(ranker_, labels, {&group, 1}).suggest(1UL).front().support.front().row != nearest);
  }

  void aWrongLabelLooksMisfiled() {
    std::vector<std::string> labels = trueLabels();
    const std::size_t before = Classifier(ranker_, labels).misfiled().size();
    QVERIFY(before <= 1);
    labels[22] = classOf(1);
    labels[23] += " > a subclass";
    const Classifier classifier(ranker_, labels);
    const std::vector<Proposal> misfiled = classifier.misfiled();
    QCOMPARE(std::ranges::count(misfiled, 22, &Proposal::row), 1);
    QCOMPARE(std::ranges::count(misfiled, 23, &Proposal::row), 0);
    QCOMPARE(std::ranges::find(misfiled, 22, &Proposal::row)->suggestion.label, classOf(22));
  }

  void leavingOneOutHidesItsLabel() {
    const ClassifierAccuracy fair = Classifier(ranker_, trueLabels()).leaveOneOut();
    QCOMPARE(fair.models, source_.size());
    QVERIFY(fair.right > 0.9 * fair.models && fair.nearestRight > 0.9 * fair.models);

    std::vector<std::string> unique(source_.size(), "0");
    for (std::size_t row = 0; row < originals; ++row) unique[row] = std::to_string(row);
    const ClassifierAccuracy hopeless = Classifier(ranker_, unique).leaveOneOut();
    QCOMPARE(hopeless.right + hopeless.nearestRight, 0);
  }

  void theMapKeepsClassesTogetherAndModelsApart() {
    const std::vector<MapPoint> map = layOutMap(ranker_, defaultMethod(), source_);
    const std::vector<std::string> labels = trueLabels();
    std::size_t agreeing = 0;
    for (std::size_t row = 0; row < map.size(); ++row) {
      std::vector<float> distances;
      distances.reserve(map.size());
      for (const MapPoint& other : map)
        distances.push_back(std::hypot(other.x - map[row].x, other.y - map[row].y));
      const Neighbour next = nearest(distances, 1, [&](std::size_t other) { return other != row; }).front();
      QVERIFY(next.distance > 0.9F);
      agreeing += labels[next.row] == labels[row] ? 1 : 0;
    }
    QVERIFY(agreeing > 0.9 * map.size());
    QCOMPARE(mapAgreement(map, labels), static_cast<double>(agreeing) / map.size());

    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    QVERIFY(layOutMap(ranker_, defaultMethod(), source_) == map);
  }

  void groupsFollowClasses() {
    const std::vector<std::size_t> groups = suggestGroups(ranker_);
    std::size_t together = 0;
    for (std::size_t row = sampleClassCount; row < originals; ++row)
      together += groups[row] == groups[row - sampleClassCount] ? 1 : 0;
    QVERIFY(together > 0.9 * (originals - sampleClassCount));
    const std::size_t last = std::ranges::max(groups);
    QVERIFY(last >= sampleClassCount - 4 && last <= sampleClassCount + 2);
    QVERIFY(std::ranges::count(groups, 0) >= std::ranges::count(groups, last));
    QVERIFY(std::ranges::max(suggestGroups(ranker_, 10)) > last);
  }

  void tinyAndUniformCollectionsWork() {
    const Method method = parseMethod("d2:l1");
    for (const std::vector<Mesh>& meshes :
         {artefacts(0), artefacts(1), artefacts(2), artefacts(3), artefacts(1, {0, 0, 0, 0, 0})}) {
      const test::MemorySource source(meshes);
      const Ranker ranker(method, source);
      const std::vector<MapPoint> map = layOutMap(ranker, method, source);
      QCOMPARE(map.size(), meshes.size());
      for (const MapPoint& point : map) QVERIFY(std::hypot(point.x, point.y) < 10);
      QCOMPARE(suggestGroups(ranker).size(), meshes.size());
      const Query stranger = outside(artefact(7));
      QCOMPARE(searchByExamples(ranker, {{stranger}, {outside(artefact(8))}}).matches.size(), meshes.size());
      QCOMPARE(Classifier(ranker, std::vector<std::string>(meshes.size(), "pot")).suggest(stranger).size(),
               meshes.empty() ? 0 : 1);
    }
  }
};

QTEST_APPLESS_MAIN(CurationTest)
#include "curation_test.moc"
