#include "core/evaluation/scorer.h"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

MethodDistances::MethodDistances(const FeatureSource& source, Progress progress)
    : source_(source), progress_(std::move(progress)) {}

DistanceRows MethodDistances::of(const Method& method) {
  const bool small = source_.size() <= mostModelsInMatrix;
  if (small && method.terms.size() > 1 && !method.rerank) {
    std::vector<std::pair<float, std::shared_ptr<const Matrix>>> terms;
    terms.reserve(method.terms.size());
    for (const TermSpec& term : method.terms)
      terms.emplace_back(term.weight, normalizedMatrix(term, method.normalization));
    return [terms = std::move(terms), size = source_.size()](std::size_t query) {
      std::vector<float> sum(size);
      for (const auto& [weight, matrix] : terms)
        Eigen::Map<Eigen::RowVectorXf>(sum.data(), matrix->cols()) += weight * matrix->row(query);
      return sum;
    };
  }

  const std::shared_ptr<const Term> term = method.rerank
                                               ? std::make_shared<const Ranker>(method, source_, progress_)
                                               : prepareTerms(method, source_, progress_);
  if (!small) return [term](std::size_t query) { return term->distances(query); };
  const auto matrix = std::make_shared<const Matrix>(term->matrix(progress_));
  return [matrix](std::size_t query) { return rowsOf(*matrix)(query); };
}

std::shared_ptr<const Matrix> MethodDistances::normalizedMatrix(TermSpec term, Normalization normalization) {
  term.weight = 1;
  const Method alone{{term}};
  const std::string name = fmt::format("{}/{}", methodName(alone), static_cast<int>(normalization));
  if (const auto found = std::ranges::find(recent_, name, [](const auto& entry) { return entry.first; });
      found != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, found);
  } else {
    Matrix distances = prepareTerms(alone, source_, progress_)->matrix(progress_);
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
