// How the default method copes with queries from outside a labelled collection and with damaged meshes, and
// what each of its parts is worth.
//
//     search_benchmark outside FOLDER [STRANGERS [CLASS...]]
//     search_benchmark damage FOLDER
//     search_benchmark parts FOLDER
//
// STRANGERS is a collection of other things, less the named classes.

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <QCoreApplication>
#include <QTemporaryDir>
#include <set>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/descriptors/shape/shape_feature.h"
#include "core/evaluation/evaluation.h"
#include "core/geometry/decimation.h"
#include "core/library/library.h"
#include "core/retrieval/ranker.h"
#include "core/retrieval/shape/signatures.h"
#include "tests/support/shapes.h"

using namespace likeness;

namespace {

struct LabelledMeshes {
  std::vector<std::shared_ptr<const Mesh>> meshes;
  Labels labels;

  [[nodiscard]] std::size_t size() const { return meshes.size(); }
};

// Shape features with no meshes behind them.
class Described final : public FeatureSource {
public:
  explicit Described(Features features) : features_(std::make_shared<const Features>(std::move(features))) {}

  [[nodiscard]] std::size_t size() const override { return features_->size(); }
  void require(std::span<const Extractor> /*extractors*/, const Progress& /*progress*/) const override {}
  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& /*extractor*/,
                                                         const Progress& /*progress*/) const override {
    return features_;
  }
  [[nodiscard]] Extractor imported(const std::string& name) const override { throw UsageError(name); }
  [[nodiscard]] Blob derived(const std::string& key, const std::function<Blob()>& compute) const override {
    return !whitened && key.starts_with("whitening/") ? Blob() : compute();
  }

  bool whitened = true;

private:
  std::shared_ptr<const Features> features_;
};

LabelledMeshes load(const std::filesystem::path& folder) {
  const QTemporaryDir scratch;
  Library library(folder, scratch.filePath("library").toStdString());
  library.update();
  const auto collection = library.collection();
  LabelledMeshes result{.meshes = {}, .labels = Labels(collection->labels())};
  for (std::size_t row = 0; row < collection->size(); ++row)
    result.meshes.push_back(std::make_shared<const Mesh>(collection->mesh(row)));
  return result;
}

using Change = std::function<Mesh(const Mesh&, std::uint64_t seed)>;

Mesh unchanged(const Mesh& mesh, std::uint64_t /*seed*/) {
  return mesh;
}

Mesh moved(const Mesh& mesh, std::uint64_t seed) {
  Eigen::Affine3f placement = test::randomSimilarity(seed);
  placement.translation() *= bounds(mesh).diagonal().norm();
  return transformed(mesh, placement);
}

Mesh quartered(const Mesh& mesh, std::uint64_t /*seed*/) {
  return decimated(mesh, mesh.triangles.size() / 4);
}

// Each coordinate is moved by 0.5% of the bounding box's diagonal, as a standard deviation.
Mesh noisy(Mesh mesh, std::uint64_t seed) {
  Random random(seed);
  const float deviation = 0.005F * bounds(mesh).diagonal().norm();
  for (Vector3& vertex : mesh.vertices)
    vertex += deviation * Vector3{random.normal(), random.normal(), random.normal()};
  return mesh;
}

Features describe(const LabelledMeshes& models, const Change& change) {
  Features features(models.size());
  tbb::parallel_for(std::size_t{0}, models.size(), [&](std::size_t row) {
    const Mesh mesh = change(*models.meshes[row], row);
    Analysis analysis(mesh);
    features[row] = shapeExtractor().extract(analysis);
  });
  return features;
}

void printScores(std::string_view name, const Ranker& ranker, const Labels& labels) {
  const Matrix distances = ranker.matrix({});
  const Scores scores = evaluate(rowsOf(distances), labels, Protocol::Psb).overall().scores;
  fmt::print("{:<44} NN {:.3f}  FT {:.3f}\n", name, scores[Score::NearestNeighbour],
             scores[Score::FirstTier]);
}

void printShare(std::string_view name, std::size_t count, std::size_t total) {
  fmt::print("{:<44} {:.3f} ({} of {})\n", name, 1.0 * count / total, count, total);
}

void findMovedCopies(const LabelledMeshes& models, const Ranker& ranker) {
  std::size_t found = 0;
  for (std::size_t row = 0; row < models.size(); ++row) {
    const std::size_t first =
        ranker.search(std::make_shared<const Mesh>(moved(*models.meshes[row], row))).matches[0].row;
    const auto isTwin = [&](const Neighbour& other) {
      return other.row == first && other.distance <= ranker.neighbours().copyDistance();
    };
    found += first == row || std::ranges::any_of(ranker.neighbours().of(row), isTwin) ? 1 : 0;
  }
  printShare("Moved copy finds its model or a twin first", found, models.size());
}

void holdOut(const LabelledMeshes& models, const Features& features) {
  constexpr std::size_t folds = 25;
  const std::vector<std::size_t> order = Random(1).permutation(models.size());
  std::size_t hits = 0;
  std::size_t calledStrangers = 0;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<std::size_t> inside;
    std::vector<std::size_t> outside;
    for (std::size_t row = 0; row < models.size(); ++row)
      (order[row] % folds == fold ? outside : inside).push_back(row);
    Features kept;
    for (const std::size_t row : inside) kept.push_back(features[row]);
    const Ranker ranker(defaultMethod(), Described(std::move(kept)));
    for (const std::size_t row : outside) {
      const SearchResult result = ranker.search(models.meshes[row]);
      const auto own = models.labels.classOf(row);
      hits += own && own == models.labels.classOf(inside[result.matches[0].row]) ? 1 : 0;
      calledStrangers += result.nothingClose ? 1 : 0;
    }
  }
  printShare("NN of held-out models", hits, models.labels.queries().size());
  printShare("Held-out models with nothing close", calledStrangers, models.size());
}

void dropStrangers(const LabelledMeshes& strangers, const std::set<std::string>& leftOut,
                   const Ranker& ranker) {
  std::size_t total = 0;
  std::size_t noticed = 0;
  for (std::size_t row = 0; row < strangers.size(); ++row) {
    if (leftOut.contains(std::string(leafOf(strangers.labels.labelOf(row))))) continue;
    ++total;
    noticed += ranker.search(strangers.meshes[row]).nothingClose ? 1 : 0;
  }
  printShare("Strangers with nothing close", noticed, total);
}

// Lets `replace` overwrite each channel in each frame.
Features overwritten(Features features,
                     const std::function<void(std::span<std::byte> part, const Blob& feature, int frame,
                                              int channel)>& replace) {
  for (Blob& feature : features) {
    std::size_t start = 0;
    for (int frame = 0; frame < shapeFrameCount; ++frame) {
      for (std::size_t channel = 0; channel < shapeChannels.size();
           start += shapeChannels[channel++]->length) {
        replace(std::span(feature).subspan(start, shapeChannels[channel]->length), feature, frame, channel);
      }
    }
  }
  return features;
}

void leavePartsOut(const Features& features, const Labels& labels) {
  printScores("Without re-ranking", Ranker(parseMethod("shape"), Described(features)), labels);
  Described plain(features);
  plain.whitened = false;
  printScores("Without whitening", Ranker(defaultMethod(), plain), labels);
  const std::array names{"Without view gradients", "Without the normal grid", "Without axial profiles"};
  for (int left = 0; left < std::ssize(names); ++left) {
    const Described blanked(overwritten(features, [&](auto part, const Blob&, int, int channel) {
      if (channel == left) std::ranges::fill(part, std::byte{1});
    }));
    printScores(names[left], Ranker(defaultMethod(), blanked), labels);
  }
  const Described oneFrame(overwritten(features, [](auto part, const Blob& feature, int frame, int channel) {
    if (frame > 0) std::ranges::copy(as_bytes(shapePart(feature, 0, channel)), part.begin());
  }));
  printScores("Without the frame of the normals", Ranker(defaultMethod(), oneFrame), labels);
}

void recallBySignature(const Features& features, const NeighbourLists& exact) {
  const Matrix signatures = Signatures(features).of(features);
  const Matrix distances = -signatures.lazyProduct(signatures.transpose());
  for (const std::size_t candidates : {25, 50, 100}) {
    std::size_t found = 0;
    for (std::size_t row = 0; row < features.size(); ++row) {
      const auto near =
          nearest(rowOf(distances, row), candidates, [&](std::size_t other) { return other != row; });
      for (const Neighbour& wanted : exact.of(row).first(10))
        found += std::ranges::count(near, wanted.row, &Neighbour::row);
    }
    printShare(fmt::format("Top 10 among {} nearest signatures", candidates), found, 10 * features.size());
  }
}

}  // namespace

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 2) {
    fmt::print(stderr, "Usage: search_benchmark outside|damage|parts FOLDER [STRANGERS [CLASS...]]\n");
    return 2;
  }
  const LabelledMeshes models = load(arguments[1]);
  const Features features = describe(models, unchanged);
  const Ranker ranker(defaultMethod(), Described(features));
  printScores("As they are", ranker, models.labels);

  if (arguments[0] == "outside") {
    findMovedCopies(models, ranker);
    holdOut(models, features);
    if (arguments.size() > 2)
      dropStrangers(load(arguments[2]), {arguments.begin() + 3, arguments.end()}, ranker);
    return 0;
  }
  if (arguments[0] == "parts") {
    leavePartsOut(features, models.labels);
    recallBySignature(features, ranker.neighbours());
    return 0;
  }
  const std::vector<std::pair<std::string_view, Change>> changes{
      {"Moved", moved}, {"Decimated to a quarter", quartered}, {"With noise", noisy}};
  for (const auto& [name, change] : changes)
    printScores(name, Ranker(defaultMethod(), Described(describe(models, change))), models.labels);
  return 0;
}
