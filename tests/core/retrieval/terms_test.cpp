#include "core/retrieval/terms.h"

#include <QTest>
#include <set>

#include "core/base/random.h"
#include "core/measures/prepared_vectors.h"
#include "core/retrieval/fusion.h"
#include "core/samples/samples.h"
#include "tests/support/memory_source.h"

using namespace likeness;

namespace {

test::MemorySource artefacts(int count) {
  std::vector<Mesh> meshes;
  meshes.reserve(count);
  for (int i = 0; i < count; ++i) meshes.push_back(makeSample(i, {.triangles = 500}).mesh);
  return test::MemorySource(std::move(meshes));
}

/// Random vectors, imported as "net". It keeps derived data, as a library does.
class ImportedSource final : public FeatureSource {
public:
  explicit ImportedSource(std::size_t size) {
    Random random(7);
    for (std::size_t i = 0; i < size; ++i)
      vectors_->push_back(toBlob(std::array{random.normal(), random.normal()}));
  }
  [[nodiscard]] std::size_t size() const override { return vectors_->size(); }
  void require(std::span<const Extractor> /*extractors*/, const Progress& /*progress*/) const override {}
  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& /*extractor*/,
                                                         const Progress& /*progress*/) const override {
    return vectors_;
  }
  [[nodiscard]] Extractor imported(const std::string& name) const override {
    if (name != "net") throw UsageError("not imported");
    return {"imported/net", {}};
  }
  [[nodiscard]] Blob derived(const std::string& key, const std::function<Blob()>& compute) const override {
    if (!derived_.contains(key)) derived_[key] = compute();
    return derived_[key];
  }
  [[nodiscard]] Blob recall(const std::string& key) const override { return derived_[key]; }
  void keep(const std::string& key, const Blob& result) const override { derived_[key] = result; }

private:
  std::shared_ptr<Features> vectors_ = std::make_shared<Features>();
  mutable std::map<std::string, Blob> derived_;
};

/// Counts the rows that are asked of a term.
struct CountingTerm final : Term {
  explicit CountingTerm(std::shared_ptr<const Term> counted) : term(std::move(counted)) {}
  [[nodiscard]] std::size_t size() const override { return term->size(); }
  [[nodiscard]] std::vector<float> distances(const Query& query) const override {
    pairs += size();
    return term->distances(query);
  }
  [[nodiscard]] Matrix matrix(const Progress& progress) const override {
    pairs += size() * size();
    return term->matrix(progress);
  }
  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> some) const override {
    pairs += some.size() * some.size();
    return term->among(some);
  }

  std::shared_ptr<const Term> term;
  mutable std::size_t pairs = 0;
};

Matrix matrixOf(const std::string& method, const FeatureSource& source) {
  return prepareTerms(parseMethod(method), source)->matrix({});
}

Matrix asRow(const std::vector<float>& values) {
  return Eigen::Map<const Matrix>(values.data(), 1, std::ssize(values));
}

template <class Failure>
QString failureOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Failure& failure) {
    return failure.what();
  }
  return {};
}

}  // namespace

class TermsTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void namesAreStandardAndReadBack() {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"default", "default"},
        {"shape@rerank", "default"},
        {"shape", "shape"},
        {" DSR : L1 ", "dsr:l1"},
        {"1*cord[bins=64]:l2.0", "cord:l2"},
        {"shape + 2.50*cord[votes=vertex, bins=32]:l0.6", "shape+2.5*cord[bins=32;votes=vertex]:l0.6"},
        {"dbf:l1+sil:l1@rerank@mean", "dbf:l1+sil:l1@mean@rerank"},
        {"dbf:l1+0.00001*My-Net:bray-curtis@alpha", "dbf:l1+1e-05*My-Net:bray-curtis"}};
    for (const auto& [typed, name] : cases) {
      QCOMPARE(methodName(parseMethod(typed)), name);
      QVERIFY(parseMethod(name) == parseMethod(typed));
    }
    QCOMPARE(methodName(parseMethod("dsr:l1@max")), "dsr:l1");
  }

  void aWrongMethodNamesItsFault() {
    const std::vector<std::pair<std::string, QString>> cases{{"", "Write a term"},
                                                             {"dsr:l1+", "Write a term"},
                                                             {"dsr", "dsr:l1"},
                                                             {"best", "no method"},
                                                             {"dsr:l3x", "no measure"},
                                                             {"shape:l1", "no measure"},
                                                             {"0*dsr:l1", "weight"},
                                                             {"nan*dsr:l1", "weight"},
                                                             {"cord[bins=32", "quotes"},
                                                             {"cord[bins]:l1", "bins=32"},
                                                             {"cord[size=3]:l1", "size"},
                                                             {"cord[bins=8;bins=16]:l1", "twice"},
                                                             {"shape[a=1]", "no parameters"},
                                                             {"default+dsr:l1", "\"shape\""},
                                                             {"dsr:l1@median", "zscore"}};
    for (const auto& [typed, hint] : cases) {
      const QString message = failureOf<UsageError>([text = typed] { parseMethod(text); });
      QVERIFY2(message.contains(hint), qPrintable(typed.c_str() + (" gave: " + message)));
    }
    checkImportedName("réseau_2");
    for (const char* name : {"", "DSR", "shape", "default", "a b", "a+b", "a:b"}) {
      QVERIFY_THROWS_EXCEPTION(UsageError, checkImportedName(name));
    }
  }

  void oneTermGivesItsRawDistances() {
    const auto source = artefacts(6);
    const Matrix vectors = featureMatrix(parseDescriptor("cord[bins=8]"), source);
    QCOMPARE(vectors.cols(), 24);
    QVERIFY(matrixOf("3*cord[bins=8]:chi2", source) ==
            PreparedVectors(measureById("chi2"), vectors).allPairs());
    QVERIFY_THROWS_EXCEPTION(NotApplicable, matrixOf("area-volume:jsd", source));
    QVERIFY_THROWS_EXCEPTION(UsageError, featureMatrix(parseDescriptor("shape"), source));
  }

  void normalisersHaveKnownValues() {
    const Matrix distances{{0, 1, 2}, {3, 0, 4}, {8, 6, 0}};
    QVERIFY(normalized(distances, Normalization::Max).isApprox(distances / 8));
    QVERIFY(normalized(distances, Normalization::Mean).isApprox(distances / 4));
    QVERIFY(normalized(distances, Normalization::Alpha).isApprox(distances / 1.5));
    QVERIFY(normalized(distances, Normalization::ZScore).isApprox(distances / std::sqrt(34.0F / 6)));
    const Matrix tied{{0, 5, 5}, {3, 0, 4}, {8, 6, 0}};
    QVERIFY(normalized(tied, Normalization::Rank).isApprox(Matrix{{0, 1, 1}, {1, 0, 2}, {2, 1, 0}} / 3));

    const Matrix twins{{0, 0, 3}, {0, 0, 3}, {3, 3, 0}};
    QVERIFY(normalized(twins, Normalization::Alpha).isApprox(twins / 2));
    QVERIFY(normalized(Matrix::Zero(3, 3), Normalization::Alpha).isZero(0));
  }

  void aFusionIsTheWeightedSumForAnyQueryAndSize() {
    for (const int count : {1, 2, 9}) {
      const auto source = artefacts(count);
      for (const std::string_view id : normalizationIds) {
        const Normalization normalization = parseNormalization(id);
        const Matrix expected = normalized(matrixOf("cord:l0.1", source), normalization) +
                                2 * normalized(matrixOf("vox:kl", source), normalization);
        const auto fused = prepareTerms(parseMethod("cord:l0.1+2*vox:kl@" + std::string(id)), source);
        QVERIFY(fused->matrix({}).isApprox(expected));
        const std::size_t last = count - 1;
        QVERIFY(asRow(fused->distances(last)).isApprox(expected.row(last)));
        QVERIFY(fused->rows(count / 2, count - count / 2).isApprox(expected.bottomRows(count - count / 2)));
        const Query outside = std::make_shared<const Mesh>(source.mesh(last));
        QVERIFY(asRow(fused->distances(outside)).isApprox(expected.row(last)));
      }
    }
  }

  void aLargeCollectionIsSampledOnce() {
    const ImportedSource source(5001);
    const auto term = std::make_shared<CountingTerm>(prepareTerms(parseMethod("net:l2"), source));
    const std::array terms{WeightedTerm{term, 1, "key"}};
    const auto fused = fuse(terms, Normalization::Mean, source);
    const std::size_t sampled = term->pairs;
    QVERIFY(sampled < 500 * source.size());
    std::ignore = fuse(terms, Normalization::Mean, source);
    QCOMPARE(term->pairs, sampled);

    // Two standard normal points in the plane are √π apart on average.
    const float scale = term->distances(0U)[1] / fused->distances(0U)[1];
    QVERIFY(std::abs(scale / std::sqrt(std::numbers::pi) - 1) < 0.1);
  }

  void importedFeaturesServeOnlyTheirOwnModels() {
    const ImportedSource source(4);
    const auto term = prepareTerms(parseMethod("net:l1+net:cosine"), source);
    QVERIFY(term->distances(2U)[1] > 0);
    const Query outside = std::make_shared<const Mesh>();
    QVERIFY(failureOf<Error>([&] { std::ignore = term->distances(outside); }).contains("imported"));
    QVERIFY(failureOf<UsageError>([&] { matrixOf("dsrr:l1", source); }).contains("dbf"));
    QCOMPARE(extractorsOf(parseMethod("net:l1+dsr:l1+dsr:l2+shape")).size(), 2U);
  }

  void cacheKeysTellMethodsApart() {
    const ImportedSource source(1);
    const std::array methods{"shape",  "cord:l1",       "cord:l2",         "cord[bins=8]:l1",
                             "net:l1", "shape+cord:l1", "shape+2*cord:l1", "shape+cord:l1@max"};
    std::set<std::string> keys;
    for (const char* method : methods) keys.insert(cacheKeyOf(parseMethod(method), source));
    QCOMPARE(keys.size(), methods.size());
  }
};

QTEST_APPLESS_MAIN(TermsTest)
#include "terms_test.moc"
