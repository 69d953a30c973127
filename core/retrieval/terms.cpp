#include "core/retrieval/terms.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/descriptors/descriptor.h"
#include "core/descriptors/shape/shape_feature.h"
#include "core/measures/prepared_vectors.h"
#include "core/retrieval/fusion.h"
#include "core/retrieval/shape_term.h"

namespace likeness {
namespace {

/// Raised whenever a measure or a normalisation changes its results, so that nothing stale is reused.
constexpr int distancesVersion = 2;

/// A descriptor under a measure.
class DescriptorTerm final : public Term {
public:
  DescriptorTerm(std::string name, Extractor extractor, PreparedVectors vectors)
      : name_(std::move(name)), extractor_(std::move(extractor)), vectors_(std::move(vectors)) {}

  [[nodiscard]] std::size_t size() const override { return vectors_.size(); }

  [[nodiscard]] std::vector<float> distances(const Query& query) const override {
    if (const auto* row = std::get_if<std::size_t>(&query)) return vectors_.distancesFrom(*row);
    if (!extractor_.extract) {
      throw Error(Text::tr("The features \"%1\" were imported, so they cannot be computed for a mesh from "
                           "outside the collection. Search with one of its models, or with another method.")
                      .arg(name_));
    }
    Analysis analysis(*std::get<std::shared_ptr<const Mesh>>(query));
    return vectors_.distances(fromBlob<float>(extractor_.extract(analysis)));
  }

  [[nodiscard]] Matrix matrix(const Progress& progress) const override { return vectors_.allPairs(progress); }

  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override {
    return vectors_.rows(first, count);
  }

  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const override {
    return std::make_shared<const DescriptorTerm>(name_, extractor_, vectors_.among(rows));
  }

private:
  std::string name_;
  Extractor extractor_;
  PreparedVectors vectors_;
};

std::optional<Extractor> builtInExtractor(const TermSpec& term) {
  if (term.descriptor == shapeTermId) return shapeExtractor();
  if (const Descriptor* found = findDescriptor(term.descriptor)) return found->extractor(term.parameters);
  return std::nullopt;
}

Extractor extractorOf(const TermSpec& term, const FeatureSource& source) {
  if (auto extractor = builtInExtractor(term)) return *std::move(extractor);
  try {
    return source.imported(term.descriptor);
  } catch (const UsageError&) {
    // A slip of the keyboard is likelier than a missing import, and this error lists the descriptors.
    return descriptor(term.descriptor).extractor();
  }
}

std::string cacheKeyOf(const TermSpec& term, const FeatureSource& source) {
  if (term.descriptor == shapeTermId) return shapeTermKey();
  return fmt::format("{}:{}/{}", extractorOf(term, source).key, term.measure, distancesVersion);
}

std::shared_ptr<const Term> prepareTerm(const TermSpec& term, const FeatureSource& source,
                                        const Progress& progress) {
  if (term.descriptor == shapeTermId) return prepareShapeTerm(source, progress);
  const Measure measure = measureById(term.measure);
  const Matrix vectors = featureMatrix(term, source, progress);
  if (vectors.rows() > 0 && !appliesTo(measure, vectors.cols())) {
    throw NotApplicable(
        Text::tr("%1:%2 is not applicable: %1 is a single number, and %2 compares proportions. Try %1:l1.")
            .arg(descriptorName(term))
            .arg(measure.id));
  }
  return std::make_shared<DescriptorTerm>(term.descriptor, extractorOf(term, source),
                                          PreparedVectors(measure, vectors));
}

}  // namespace

std::vector<Extractor> extractorsOf(const Method& method) {
  std::vector<Extractor> extractors;
  for (const TermSpec& term : method.terms) {
    auto extractor = builtInExtractor(term);
    if (extractor && std::ranges::count(extractors, extractor->key, &Extractor::key) == 0) {
      extractors.push_back(*std::move(extractor));
    }
  }
  return extractors;
}

std::shared_ptr<const Term> prepareTerms(const Method& method, const FeatureSource& source,
                                         const Progress& progress) {
  if (method.terms.empty()) throw UsageError(Text::tr("A method needs at least one term."));
  if (method.terms.size() == 1) return prepareTerm(method.terms.front(), source, progress);

  source.require(extractorsOf(method), progress);
  std::vector<WeightedTerm> terms;
  terms.reserve(method.terms.size());
  for (const TermSpec& term : method.terms) {
    terms.push_back({prepareTerm(term, source, progress), term.weight, cacheKeyOf(term, source)});
  }
  return fuse(terms, method.normalization, source, progress);
}

Matrix featureMatrix(const TermSpec& term, const FeatureSource& source, const Progress& progress) {
  if (term.descriptor == shapeTermId) {
    throw UsageError(
        Text::tr("\"shape\" is matched in many poses, so it has no one vector for a model. Use "
                 "its distance matrix, or a descriptor such as dsr."));
  }
  return toMatrix(*source.features(extractorOf(term, source), progress));
}

std::string cacheKeyOf(const Method& method, const FeatureSource& source) {
  if (method.terms.size() == 1) return cacheKeyOf(method.terms.front(), source);
  std::string key(normalizationIds.at(static_cast<std::size_t>(method.normalization)));
  for (const TermSpec& term : method.terms)
    key += fmt::format("+{}*{}", term.weight, cacheKeyOf(term, source));
  return key;
}

}  // namespace likeness
