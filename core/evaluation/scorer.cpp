#include "core/evaluation/scorer.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "core/retrieval/fusion.h"
#include "core/retrieval/ranker.h"
#include "core/retrieval/terms.h"

namespace likeness {
namespace {

/// Raise it whenever a score, the order of ties or the layout of what is kept changes.
constexpr int scoringVersion = 1;

/// Whole matrices are faster than rows. At this size one takes 36 MB.
constexpr std::size_t mostModelsInMatrix = 3000;
constexpr std::size_t rememberedBytes = std::size_t{256} << 20;

std::string fingerprintOf(const Labels& labels) {
  std::string classes;
  for (const Labels::Class& group : labels.classes())
    classes += fmt::format("{};", fmt::join(group.members, ","));
  return fmt::format("{:x}", std::hash<std::string>()(classes));
}

std::shared_ptr<const Term> termOf(const Method& method, const FeatureSource& source,
                                   const Progress& progress) {
  return method.rerank ? std::make_shared<const Ranker>(method, source, progress)
                       : prepareTerms(method, source, progress);
}

/// A small collection that keeps its latest features in memory, because a grid wants them for a whole row.
class RememberingSource final : public FeatureSource {
public:
  explicit RememberingSource(const FeatureSource& source) : source_(source) {}

  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& extractor,
                                                         const Progress& progress) const override {
    if (const std::scoped_lock lock(mutex_); latest_ && key_ == extractor.key) return latest_;
    std::shared_ptr<const Features> loaded = source_.features(extractor, progress);
    const std::scoped_lock lock(mutex_);
    key_ = extractor.key;
    latest_ = loaded;
    return loaded;
  }

  [[nodiscard]] std::size_t size() const override { return source_.size(); }
  void require(std::span<const Extractor> extractors, const Progress& progress) const override {
    source_.require(extractors, progress);
  }
  [[nodiscard]] Extractor imported(const std::string& name) const override { return source_.imported(name); }
  [[nodiscard]] Blob derived(const std::string& key, const std::function<Blob()>& compute) const override {
    return source_.derived(key, compute);
  }

private:
  const FeatureSource& source_;
  mutable std::mutex mutex_;
  mutable std::string key_;
  mutable std::shared_ptr<const Features> latest_;
};

}  // namespace

MethodDistances::MethodDistances(const FeatureSource& source, Progress progress)
    : source_(source),
      progress_(std::move(progress)),
      remembering_(std::make_shared<RememberingSource>(source)) {}

DistanceRows MethodDistances::of(const Method& method) {
  if (source_.size() > mostModelsInMatrix) {
    const std::shared_ptr<const Term> term = termOf(method, source_, progress_);
    return [term](std::size_t first, std::size_t count) { return term->rows(first, count); };
  }

  if (method.terms.size() > 1 && !method.rerank) {
    std::vector<std::pair<float, std::shared_ptr<const Matrix>>> terms;
    terms.reserve(method.terms.size());
    for (const TermSpec& term : method.terms)
      terms.emplace_back(term.weight, normalizedMatrix(term, method.normalization));
    return [terms = std::move(terms), size = source_.size()](std::size_t first, std::size_t count) {
      Matrix sum = Matrix::Zero(count, size);
      for (const auto& [weight, matrix] : terms) sum += weight * matrix->middleRows(first, count);
      return sum;
    };
  }

  const auto matrix = std::make_shared<const Matrix>(matrixOf(method));
  return [matrix](std::size_t first, std::size_t count) { return rowsOf(*matrix)(first, count); };
}

Matrix MethodDistances::matrixOf(const Method& method) {
  const bool plain =
      !method.rerank && method.terms.size() == 1 && method.terms.front().descriptor != shapeTermId;
  return termOf(method, plain ? *remembering_ : source_, progress_)->matrix(progress_);
}

std::shared_ptr<const Matrix> MethodDistances::normalizedMatrix(TermSpec term, Normalization normalization) {
  term.weight = 1;
  const Method alone{{term}};
  const std::string name = fmt::format("{}/{}", methodName(alone), static_cast<int>(normalization));
  if (const auto found = std::ranges::find(recent_, name, [](const auto& entry) { return entry.first; });
      found != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, found);
  } else {
    Matrix distances = matrixOf(alone);
    const std::size_t bytes = distances.size() * sizeof(float);
    while (!recent_.empty() && (recent_.size() + 1) * bytes > rememberedBytes) recent_.pop_back();
    recent_.emplace_front(name,
                          std::make_shared<const Matrix>(normalized(std::move(distances), normalization)));
  }
  return recent_.front().second;
}

Scorer::Scorer(const Benchmark& benchmark, const Progress& progress)
    : benchmark_(benchmark),
      progress_(progress),
      distances_(*benchmark.source, progress),
      scope_(fmt::format("evaluation/{}/{}/{}/", scoringVersion, protocolId(benchmark.protocol),
                         fingerprintOf(benchmark.labels))) {
  requireQueries(benchmark.labels);
}

Outcome Scorer::outcomeOf(const Method& method) {
  Outcome outcome{method, nullptr, {}, methodName(method)};
  try {
    outcome.evaluation =
        std::make_shared<const Evaluation>(kept(keyOf(method), [&] { return trial(method); }));
  } catch (const NotApplicable& error) {
    outcome.reason = error.what();
  }
  return outcome;
}

Evaluation Scorer::trial(const Method& method) {
  return evaluate(distances_.of(method), benchmark_.labels, benchmark_.protocol, progress_);
}

Evaluation Scorer::kept(const std::string& key, const std::function<Evaluation()>& compute) const {
  const Blob blob = benchmark_.source->derived(scoped(key), [&] {
    const Evaluation evaluation = compute();
    Blob bytes = toBlob(evaluation.queries);
    std::ranges::copy(toBlob(evaluation.classes), std::back_inserter(bytes));
    return bytes;
  });
  const Labels& labels = benchmark_.labels;
  const std::size_t queryBytes = labels.queries().size() * sizeof(Scores);
  if (blob.size() != queryBytes + labels.classes().size() * sizeof(Performance)) return compute();

  Evaluation evaluation{fromBlob<Scores>(std::span(blob).first(queryBytes)),
                        fromBlob<Performance>(std::span(blob).subspan(queryBytes)),
                        {}};
  for (const Labels::Class& group : labels.classes()) evaluation.classSizes.push_back(group.members.size());
  return evaluation;
}

std::string Scorer::keyOf(const Method& method) const {
  return rankingKeyOf(method, *benchmark_.source);
}

}  // namespace likeness
